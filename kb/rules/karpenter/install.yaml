- id: karpenter-crds-missing
  title: Karpenter's CRDs are not installed, or not in this API version
  match:
    - no matches for kind "{NodePool|NodeClaim|Provisioner|Machine|NodeOverlay}" in {version|group} "karpenter.sh
    - no matches for kind "{EC2NodeClass|AWSNodeTemplate}"
    - "{karpenter.sh|karpenter.k8s.aws}/{v1|v1beta1|v1alpha5|v1alpha1}: the server could not find the requested resource"
    - the server could not find the requested resource ... {karpenter.sh|karpenter.k8s.aws}
    - resource [{karpenter.sh|karpenter.k8s.aws} ... isn't valid for cluster
    - no matches for {karpenter.sh|karpenter.k8s.aws}
    - the server doesn't have a resource type "{nodepool|nodeclaim|ec2nodeclass|provisioner|ec2nodeclasses}"
    - text: API did not recognize GroupVersionKind from manifest
      near: ['{karpenter|NodePool|EC2NodeClass}']
    - mentions:
        - karpenter
        - crd|crds|custom resource definition*
        - missing|not installed|not found|no matches
    - no matches for kind "Provisioner" in version "provisioning.karpenter.sh
    - text: "failed to fetch resource from kubernetes: the server could not find the requested resource"
      near: ['{karpenter|ec2nodeclass|nodepool}']
      note: >-
        The gavinbunney/kubectl provider 1.14 also fails this way on Kubernetes 1.27 and later;
        switch to `alekc/kubectl`.
      confidence: medium
    - The Kubernetes API could not find ... {karpenter.sh|karpenter.k8s.aws} ... for requested resource
    - customresourcedefinitions.apiextensions.k8s.io {nodepools|nodeclaims|ec2nodeclasses|provisioners}.{karpenter.sh|karpenter.k8s.aws} not found
    - text: no matches for kind "CapacityBuffer"
      also: [karpenter]
      note: Karpenter 1.14 added this CRD.
  known_as: [crd, crds installed, karpenter-crd, api version]
  cause: >-
    The manifest or controller uses a kind or API version that the installed CRDs lack. Helm
    installs the chart's CRDs once and never upgrades them. Current releases serve only `v1`
    NodePools and EC2NodeClasses: Provisioner and AWSNodeTemplate ended with 0.32, and `v1beta1`
    with 1.0.
  fix:
    default: >-
      Install or upgrade the `karpenter-crd` chart at the controller's version before applying any
      NodePool. If the manifest is the older side, rewrite it as a `karpenter.sh/v1` NodePool and a
      `karpenter.k8s.aws/v1` EC2NodeClass. For `v1` manifests on a 0.x controller, migrate to 1.0
      first.
    terraform: >-
      `kubernetes_manifest` needs the CRD at plan time: apply the chart first, or use
      `kubectl_manifest` with `depends_on`.
  command: |-
    # first, only for CRDs that the controller's chart installed, or Helm refuses them:
    kubectl label crd <those-crds> app.kubernetes.io/managed-by=Helm --overwrite
    kubectl annotate crd <those-crds> meta.helm.sh/release-name=karpenter-crd meta.helm.sh/release-namespace={karpenter_namespace} --overwrite
    # then, unless the manifest is the older side:
    helm upgrade --install karpenter-crd oci://public.ecr.aws/karpenter/karpenter-crd -n {karpenter_namespace} --version <controller-version>
  risk: >-
    From 0.x, follow the migration guides and go through 1.0: Helm deletes the CRDs that a newer
    chart lacks, with their objects and so their nodes. Uninstalling this chart deletes them all.
  safety: >-
    Safe on a new install. Where CRDs exist, Helm first needs its ownership label and annotations on
    them, and from 0.x you must go through 1.0. Never delete them to reinstall: that deletes every
    NodeClaim, and with them the nodes.
  prevent: >-
    Install the `karpenter-crd` chart in a step or sync wave before the controller and any NodePool.
  confirm: kubectl api-resources | grep -i karpenter
  proof: The kind in the error is not listed, or only with another API version.
  variants:
    - when: {compute: auto-mode, karpenter_version: null}
      fix: >-
        Auto Mode brings the NodePool CRD itself: check that it is enabled, and that your context is
        that cluster's. Its node class is `eks.amazonaws.com/v1` NodeClass, not EC2NodeClass. Only a
        Karpenter of your own needs the `karpenter-crd` chart.
      command: ""
      risk: ""
      safety: Safe; it changes nothing that runs.
      confirm: >-
        aws eks describe-cluster --name {cluster} --region {region} --query
        cluster.computeConfig.enabled
      proof: It is not `true`, or the manifest's kind is EC2NodeClass.
  links:
    - {title: Karpenter upgrade guide, url: "https://karpenter.sh/docs/upgrading/upgrade-guide/"}
  examples:
    match:
      - 'error: resource mapping not found for name: "web": no matches for kind "Provisioner" in version "karpenter.sh/v1alpha5" ensure CRDs are installed first'
      - 'panic: no matches for kind "NodeClaim" in version "karpenter.sh/v1"'
      - The Kubernetes API could not find karpenter.sh/NodePool for requested resource karpenter/web.
    described_as:
      - kubectl does not know what a nodepool is
      - >-
        copied a provisioner manifest from a blog post onto a current karpenter install and kubectl
        says there is no such kind and to ensure the crds are installed first
      - >-
        helm upgraded karpenter across several versions and the controller now panics that it can't
        find the nodeclaim kind
      - >-
        First terraform apply on a new cluster fails at the NodePool manifest saying the cluster
        doesn't recognise that kind. Running it a second time, after the karpenter helm release is
        in, goes through.
      - >-
        Argo can't sync our karpenter config app, it says the API couldn't find karpenter.sh/v1beta1
        and to make sure the definition is installed. We just went to 1.1.
      - >-
        kubectl get provisioners says the server has no such resource type. I installed the newest
        karpenter and am following a video course from 2022.
      - |-
        # resource mapping not found on karpenter 1.x
        apiVersion: karpenter.sh/v1alpha5
        kind: Provisioner
        spec:
          ttlSecondsAfterEmpty: 30
          providerRef: {name: default}
      - >-
        We render karpenter with helm template and apply the output. The controller exits
        complaining that the EC2NodeClass kind isn't registered, and kubectl get crd shows nothing
        from karpenter.
    no_match:
      - >-
        error: resource mapping not found for name: "karpenter": no matches for kind
        "ServiceMonitor" in version "monitoring.coreos.com/v1"
      - 'Error from server (NotFound): nodepools.karpenter.sh "web" not found'

- id: karpenter-crds-outdated
  title: Karpenter's CRDs are older than the controller, or lack a field of the manifest
  match:
    - "{NodePool|EC2NodeClass|NodeClaim|Provisioner|AWSNodeTemplate} in version ... strict decoding error: unknown field"
    - ValidationError({NodePool|EC2NodeClass|Provisioner|AWSNodeTemplate}. ... unknown field
    - text: unknown field "status.{conditions|nodeClassObservedGeneration|capacityReservations}"
      also: ['{karpenter|nodeclass|ec2nodeclass|nodepool}']
    - text: field not declared in schema
      near: ['{karpenter.sh|karpenter.k8s.aws}']
    - "{NodeClaim|EC2NodeClass}.karpenter. ... is invalid ... status.conditions ... {Required value|Invalid value}"
    - text: label domain "karpenter.k8s.aws" is restricted
      near: ['{NodeClaim.karpenter.sh|creating node claim}']
    - mentions:
        - karpenter|nodepool|ec2nodeclass
        - unknown field|strict decoding
        - reject*|error*|fail*|refus*
    - text: resolving {ec2nodeclass|nodeclass}, object is awaiting reconciliation
      note: >-
        From 0.37 the controller launches only when the EC2NodeClass has a Ready condition, which
        older CRDs cannot store.
      confidence: medium
    - text: "disruption: {consolidationPolicy: WhenEmptyOrUnderutilized|consolidationPolicy: WhenEmpty|} expireAfter"
      also: ['apiVersion: karpenter.sh/v1 kind']
      note: Here `expireAfter` is still under `disruption`.
      confidence: medium
    - text: unknown field "spec.{template.spec.kubelet|disruption.expireAfter|template.spec.kubeletConfiguration}"
      note: Here the field is in its v1beta1 place, so move it; newer CRDs will not help.
    - text: "NodeClaim.karpenter.sh ... is invalid ... operator: Unsupported value"
      note: Here the controller writes an operator that the older CRD refuses.
  known_as: [crd, crds, crd version, karpenter-crd, schema]
  cause: >-
    Either the CRDs are older than the controller, since `helm upgrade` leaves them alone, or the
    field is misplaced for this API version. In v1, `kubelet` moved to the EC2NodeClass,
    `expireAfter` to `spec.template.spec`, and `nodeClassRef.apiVersion` became `group`.
  fix: >-
    Upgrade the CRDs to the controller's version with the `karpenter-crd` chart. If they already
    agree, find the field's place with `kubectl explain` and correct the manifest and its
    indentation.
  before_apply: >-
    Move, rename or remove the field. The API server refuses it, or drops it for a client that does
    not validate.
  command: helm upgrade --install karpenter-crd oci://public.ecr.aws/karpenter/karpenter-crd -n {karpenter_namespace} --version <controller-version>
  safety: >-
    Safe within v1, if you read the upgrade guide for the versions in between. Never delete the CRDs
    or uninstall that chart: it deletes every NodeClaim, and with them the nodes.
  prevent: >-
    Manage the CRDs with the `karpenter-crd` chart, and take its version and the controller's from
    one variable.
  confirm: kubectl explain nodepool.spec --recursive
  proof: The field is absent, or listed in another place than in the manifest.
  questions:
    - asked: [why didn't helm upgrade the crds, does helm update crds,
        what is the karpenter-crd chart for]
      answer: >-
        Helm installs a chart's `crds` folder once and never upgrades it. The `karpenter-crd` chart
        holds them as templates, so that they are upgraded.
    - asked: [helm complains about invalid ownership metadata,
        the crd chart says the crds already exist, how do I let helm adopt the crds]
      answer: >-
        Label each CRD `app.kubernetes.io/managed-by=Helm`, and annotate it with
        `meta.helm.sh/release-name=karpenter-crd` and your `meta.helm.sh/release-namespace`. Do not
        delete them, which deletes the nodes.
    - asked: [will the nodes be replaced when I upgrade karpenter,
        does a karpenter upgrade roll the nodes, does upgrading cause drift]
      answer: >-
        Usually not, but some releases drift nodes, and the upgrade guide says which. To be sure, set
        a budget of `nodes: "0"` first.
  links:
    - {title: Karpenter troubleshooting, url: "https://karpenter.sh/docs/troubleshooting/"}
    - {title: Karpenter v1 migration, url: "https://karpenter.sh/v1.0/upgrading/v1-migration/"}
  examples:
    match:
      - 'strict decoding error: unknown field "spec.disruption.expireAfter"'
      - 'NodePool in version "v1" cannot be handled as a NodePool: strict decoding error: unknown field "spec.template.spec.kubelet"'
      - "karpenter Reconciler error: launching nodeclaim, resolving ec2nodeclass, object is awaiting reconciliation"
      - |-
        apiVersion: karpenter.sh/v1
        kind: NodePool
        spec:
          disruption:
            consolidationPolicy: WhenEmpty
            expireAfter: 720h
      - 'creating node claim, NodeClaim.karpenter.sh "web-x7k2p" is invalid: spec.requirements[2].operator: Unsupported value: "Gte"'
    no_match:
      - |-
        apiVersion: karpenter.sh/v1
        kind: NodePool
        spec:
          template:
            spec:
              expireAfter: 720h
          disruption:
            consolidationPolicy: WhenEmpty
            consolidateAfter: 1m
    described_as:
      - a setting from the karpenter docs is refused as unknown
      - >-
        upgraded the karpenter controller with helm and since then the node class never gets a
        status and a new field from the release notes is rejected as unknown. we never touched the
        crds
      - |-
        # v1 refuses this pool
        apiVersion: karpenter.sh/v1
        kind: NodePool
        spec:
          template:
            spec:
              kubelet:
                maxPods: 110
      - >-
        helm upgrade of karpenter said success, but the new controller can't create nodeclaims, the
        API server rejects them over status conditions or a restricted label that it adds itself.
      - >-
        I added terminationGracePeriod and budget reasons to the NodePool exactly as documented and
        they are silently dropped or refused. Controller is new, the cluster was first set up long
        ago.
      - >-
        Flux says a field isn't declared in the schema when I add capacity reservation terms to the
        EC2NodeClass, though our karpenter release is supposed to have them.

- id: karpenter-crd-not-owned-by-helm
  title: Helm will not adopt Karpenter's existing CRDs
  match:
    - 'CustomResourceDefinition ... {karpenter.sh|karpenter.k8s.aws}" in namespace ... exists and cannot be imported into the current release'
    - text: invalid ownership metadata
      near: ["{karpenter.sh|karpenter.k8s.aws|karpenter-crd}"]
    - mentions:
        - "karpenter-crd|karpenter crd*"
        - "ownership|managed-by|already exist*|cannot be imported"
        - "helm|chart"
  outranks: [helm-object-owned-elsewhere]
  cause: >-
    The CRDs were first installed by the `karpenter` chart or by kubectl, so they lack the Helm
    ownership label and annotations that the `karpenter-crd` release requires.
  fix: >-
    Label each Karpenter CRD `app.kubernetes.io/managed-by=Helm`, annotate it with
    `meta.helm.sh/release-name=karpenter-crd` and `meta.helm.sh/release-namespace=<namespace>`, and
    install again.
  risk: >-
    Do not delete the CRDs to get past this. That deletes every NodeClaim and terminates the nodes.
  confirm: >-
    kubectl get crd nodepools.karpenter.sh -o jsonpath='{.metadata.labels}{.metadata.annotations}'
  proof: >-
    There is no `meta.helm.sh/release-name` of `karpenter-crd`, or the namespace or `managed-by`
    label differs.
  links:
    - {title: Karpenter troubleshooting, url: "https://karpenter.sh/docs/troubleshooting/"}
  examples:
    match:
      - 'Error: Unable to continue with install: CustomResourceDefinition "nodepools.karpenter.sh" in namespace "" exists and cannot be imported into the current release: invalid ownership metadata'
    described_as:
      - installing the separate crd chart fails because the crds are already there
      - >-
        The upgrade guide says to start using the karpenter-crd chart. Helm refuses:
        nodepools.karpenter.sh exists and can't be imported, missing key managed-by.
      - >-
        Moved the karpenter release to kube-system and terraform fails on the CRD release, an
        annotation says its namespace must equal the new one but is the old one.

- id: karpenter-conversion-webhook-failing
  title: The API server cannot call Karpenter's conversion webhook
  match:
    - "conversion webhook for {karpenter.sh|karpenter.k8s.aws}/{v1|v1beta1}, Kind=... failed"
    - 'conversion webhook for {karpenter.sh|karpenter.k8s.aws} ... service "karpenter" not found'
    - no service port 8443 found for service "karpenter"
    - "{karpenter.sh|karpenter.k8s.aws}\" isn't configured for webhook conversion"
    - mentions:
        - "karpenter"
        - "conversion webhook*"
        - "fail*|error*|not found|broken|timeout|wrong namespace"
    - text: "Post ... svc:8443/conversion/{karpenter.sh|karpenter.k8s.aws}"
    - text: "Post https://karpenter ... svc:8443/?timeout=30s"
      confidence: medium
  cause: >-
    Late 0.33 to 0.37 patches and 1.0 convert between v1beta1 and v1 through a webhook that the CRDs
    name. The CRDs bundled with the main chart point to `karpenter.kube-system` on 8443, so
    conversion fails when Karpenter runs in another namespace, its webhook is off or the port is
    blocked. It also fails when the CRDs were not upgraded with the controller.
  fix: >-
    Install the `karpenter-crd` chart at the controller's version and in its namespace, with
    `webhook.enabled=true` in both charts. Allow 8443 from the control plane to the nodes, and in
    any NetworkPolicy. Karpenter 1.1 has no webhook: if you run that or later, upgrade the CRDs to
    match, and otherwise finish the v1 migration.
  command: |-
    # Helm refuses CRDs that came with the main chart until they have its label and annotations
    kubectl label crd ec2nodeclasses.karpenter.k8s.aws nodepools.karpenter.sh nodeclaims.karpenter.sh app.kubernetes.io/managed-by=Helm --overwrite
    kubectl annotate crd ec2nodeclasses.karpenter.k8s.aws nodepools.karpenter.sh nodeclaims.karpenter.sh meta.helm.sh/release-name=karpenter-crd meta.helm.sh/release-namespace={karpenter_namespace} --overwrite
    helm upgrade --install karpenter-crd oci://public.ecr.aws/karpenter/karpenter-crd -n {karpenter_namespace} --version <controller-version> --set webhook.enabled=true --set webhook.serviceName=karpenter --set webhook.serviceNamespace={karpenter_namespace} --set webhook.port=8443
  risk: Uninstalling `karpenter-crd` later deletes the CRDs, and with them every Karpenter node.
  safety: >-
    It changes only the CRDs and restarts nothing. Never delete them: that deletes every NodeClaim,
    and with them the nodes.
  prevent: >-
    Manage the CRDs with the `karpenter-crd` chart, and take both charts' versions from one
    variable.
  confirm: >-
    kubectl get crd nodepools.karpenter.sh -o
    jsonpath='{.spec.conversion.webhook.clientConfig.service}'
  proof: >-
    The namespace, name or port is not that of Karpenter's Service. If they agree, the webhook is
    off or blocked.
  variants:
    - when: {karpenter_version: '>=1.1'}
      cause: >-
        Karpenter 1.1 and later has no conversion webhook, but the installed CRDs are from 1.0 or
        before and still name one.
      fix: >-
        Check that each CRD's `status.storedVersions` lists only `v1`, and upgrade the
        `karpenter-crd` chart to the controller's version. If `v1beta1` is listed, go back to the
        latest 1.0 patch first.
      command: |-
        # Helm refuses CRDs that came with the main chart until they have its label and annotations
        kubectl label crd ec2nodeclasses.karpenter.k8s.aws nodepools.karpenter.sh nodeclaims.karpenter.sh app.kubernetes.io/managed-by=Helm --overwrite
        kubectl annotate crd ec2nodeclasses.karpenter.k8s.aws nodepools.karpenter.sh nodeclaims.karpenter.sh meta.helm.sh/release-name=karpenter-crd meta.helm.sh/release-namespace={karpenter_namespace} --overwrite
        helm upgrade --install karpenter-crd oci://public.ecr.aws/karpenter/karpenter-crd -n {karpenter_namespace} --version <controller-version>
      proof: It prints a Service at all.
  links:
    - {title: Karpenter v1 migration, url: "https://karpenter.sh/v1.0/upgrading/v1-migration/"}
    - {title: The conversion webhook points to kube-system, url: "https://github.com/aws/karpenter-provider-aws/issues/6818"}
  examples:
    match:
      - 'conversion webhook for karpenter.sh/v1beta1, Kind=NodePool failed: Post "https://karpenter.kube-system.svc:8443/conversion/karpenter.sh?timeout=30s": service "karpenter" not found'
      - 'Post "https://karpenter.kube-system.svc:8443/conversion/karpenter.sh?timeout=30s": EOF'
    described_as:
      - we cannot list nodepools since moving to karpenter 1.0 in its own namespace
      - >-
        since karpenter 1.0 every kubectl get nodepool fails because it calls a karpenter service in
        kube-system, but ours is installed in the karpenter namespace. argocd can't sync either
      - >-
        Halfway through the karpenter v1 migration I can't get, edit or delete any nodeclaim or
        ec2nodeclass. kubectl says a service named karpenter doesn't exist, though the controller
        pod is healthy in its namespace.
      - >-
        Took what looked like a harmless patch bump to karpenter 0.37.x and now flux dry runs fail
        on each NodePool, with something about converting between v1beta1 and v1 and a /conversion
        URL timing out.
      - >-
        Namespaces hang in terminating and garbage collection stalled cluster-wide after the
        karpenter 1.0 rollout. The control plane log repeats that it couldn't convert karpenter
        objects.
      - |-
        # kubectl get nodeclaims errors out since karpenter 1.0
        namespace: karpenter
        chart: karpenter
        version: 1.0.1
        webhook:
          enabled: false
      - >-
        Terraform can't even refresh our NodePool manifests after going to karpenter 1.0.x, it posts
        to karpenter.kube-system.svc:8443 and gets nothing. We never installed it in kube-system.
    no_match:
      - >-
        conversion webhook for cert-manager.io/v1alpha2, Kind=Certificate failed: Post
        "https://cert-manager-webhook.cert-manager.svc:443/convert?timeout=30s": EOF
      - >-
        failed calling webhook "validation.webhook.karpenter.sh": Post
        "https://karpenter.kube-system.svc:8443/validate/karpenter.sh?timeout=10s": context deadline
        exceeded

- id: karpenter-stored-version-v1beta1
  title: Karpenter's CRDs still record v1beta1 as a stored version
  match:
    - text: status.storedVersions ... must appear in spec.versions
      near: ['{karpenter.sh|karpenter.k8s.aws}']
    - "request to convert CR from an invalid group/version: {karpenter.sh|karpenter.k8s.aws}"
    - mentions: [karpenter, storedversions|stored version*, v1beta1]
    - text: "{missing from spec.versions|was previously a storage version}"
      near: ['{karpenter.sh|karpenter.k8s.aws}']
    - text: 'storedVersions ... Invalid value: "{stored_version}": {must appear in|missing from} spec.versions'
      near: ['{karpenter.sh|karpenter.k8s.aws}']
  cause: >-
    The CRDs of Karpenter 1.1 drop v1beta1, and Kubernetes refuses that while objects may still be
    stored in it. The storage migration of 1.0 was skipped or did not finish. Older CRDs fail the
    same way when v1 is rolled back.
  fix: >-
    Run the latest 1.0 patch (1.0.6 or later) with its CRDs and a working conversion webhook. It
    rewrites the objects and leaves only `v1` in `status.storedVersions`. Then upgrade. If every
    object has been rewritten and v1beta1 is still listed, patch the CRDs' status to
    `storedVersions: [v1]`.
  command: |-
    # on the way up to 1.1, not for a rollback to 0.x
    # the first two only if the karpenter-crd chart does not own the CRDs yet; uninstalling it then deletes them
    kubectl label crd nodepools.karpenter.sh nodeclaims.karpenter.sh ec2nodeclasses.karpenter.k8s.aws app.kubernetes.io/managed-by=Helm --overwrite
    kubectl annotate crd nodepools.karpenter.sh nodeclaims.karpenter.sh ec2nodeclasses.karpenter.k8s.aws meta.helm.sh/release-name=karpenter-crd meta.helm.sh/release-namespace={karpenter_namespace} --overwrite
    helm upgrade --install karpenter-crd oci://public.ecr.aws/karpenter/karpenter-crd -n {karpenter_namespace} --version <latest-1.0-patch> --set webhook.enabled=true --set webhook.serviceName=karpenter --set webhook.port=8443  # then the karpenter chart at the same version
  risk: >-
    Patching `storedVersions` before every object is rewritten makes the rest unreadable. Deleting
    the CRDs instead deletes every NodeClaim and terminates the nodes. From 0.x, 1.0 needs a new IAM
    policy first and can replace nodes, so follow the migration guide.
  safety: >-
    From 1.0, the storage migration rewrites objects unchanged and restarts no node. From 0.x, the
    upgrade can replace nodes.
  prevent: >-
    Go through the latest 1.0 patch, and check `status.storedVersions` before you install 1.1 or
    later.
  confirm: >-
    kubectl get crd nodepools.karpenter.sh nodeclaims.karpenter.sh ec2nodeclasses.karpenter.k8s.aws
    -o jsonpath='{.items[*].status.storedVersions}'
  proof: The version in the error is listed.
  variants:
    - when: {stored_version: v1}
      cause: Here it is `v1` that is stored, and the CRDs being applied are too old to have it.
      fix: >-
        Keep the CRDs that you have, and correct the chart version. To roll back from 1.0, follow
        the migration guide's downgrade: the old IAM policy first, then the latest patch of 0.33 to
        0.37, with `webhook.enabled=true` in both charts.
      command: ""
      risk: >-
        A rollback loses the fields that only v1 has. Do not delete the CRDs, which terminates the
        nodes, or take `v1` out of `storedVersions`.
      safety: The refused change left the CRDs as they were.
  links:
    - {title: Karpenter v1 migration, url: "https://karpenter.sh/v1.0/upgrading/v1-migration/"}
    - {title: CRDs cannot be upgraded from 1.0, url: "https://github.com/kubernetes-sigs/karpenter/issues/2157"}
  examples:
    match:
      - 'The CustomResourceDefinition "nodepools.karpenter.sh" is invalid: status.storedVersions[0]: Invalid value: "v1beta1": must appear in spec.versions'
      - '"nodepools.karpenter.sh" is invalid: status.storedVersions[0]: Invalid value: "v1beta1": missing from spec.versions'
      - 'The CustomResourceDefinition "nodepools.karpenter.sh" is invalid: status.storedVersions[1]: Invalid value: "v1": must appear in spec.versions'
    described_as:
      - the crd upgrade from karpenter 1.0 to 1.2 is refused
      - >-
        Jumped from karpenter 0.37 straight to 1.3. Helm can't patch the CRDs, it says an old API
        version must appear in the spec because it was once used for storage.
      - >-
        Argo is stuck out of sync on the three karpenter CRDs after 1.1, invalid value v1beta1 in
        the status, although all our manifests were rewritten to v1 weeks ago.
      - >-
        After skipping the 1.0 step, listing nodeclaims fails with a request to convert from an
        invalid group version, and I can't delete the old objects either.
    no_match:
      - >-
        The CustomResourceDefinition "certificates.cert-manager.io" is invalid:
        status.storedVersions[0]: Invalid value: "v1alpha2": must appear in spec.versions
      - no matches for kind "NodePool" in version "karpenter.sh/v1beta1"

- id: karpenter-conversion-config-left-over
  title: Webhook settings left on Karpenter's CRDs block their upgrade
  match:
    - text: "spec.conversion.webhookClientConfig: Forbidden: should not be set when strategy is not set to Webhook"
      near: ["{karpenter.sh|karpenter.k8s.aws}"]
  cause: >-
    Karpenter 1.0 wrote a CA bundle and path into each CRD's `spec.conversion`. The 1.1 CRDs have no
    webhook, and an apply removes only the fields that it owns, which leaves half a webhook
    configuration.
  fix: >-
    Once `status.storedVersions` lists only `v1`, patch each of the three CRDs with `--type=merge -p
    '{"spec":{"conversion":{"strategy":"None","webhook":null}}}'` and sync again.
  confirm: >-
    kubectl get crd nodepools.karpenter.sh -o
    jsonpath='{.status.storedVersions}{.spec.conversion.strategy}'
  proof: The strategy is still `Webhook`.
  links:
    - {title: The CRD chart cannot go from 1.0 to 1.1, url: "https://github.com/aws/karpenter-provider-aws/issues/7619"}
  examples:
    match:
      - 'CustomResourceDefinition "nodeclaims.karpenter.sh" is invalid: [spec.conversion.strategy: Required value, spec.conversion.webhookClientConfig: Forbidden: should not be set when strategy is not set to Webhook]'
    described_as:
      - argocd cannot sync the karpenter crds to 1.1

- id: karpenter-admission-webhook-failing
  title: Karpenter's admission webhook is stale or unreachable
  match:
    - 'failed calling webhook "{defaulting|validation}.webhook.{provisioners.|config.|}karpenter.{sh|k8s.aws}"'
    - mentions:
        - "karpenter"
        - "webhook*"
        - "failed calling|context deadline|no endpoints|timeout|timed out|stale"
  cause: >-
    The API server cannot call a Karpenter admission webhook. After an upgrade the configuration is
    often a leftover: 0.19 renamed the webhooks, 0.27.3 removed `defaulting.webhook.karpenter.sh`,
    and later releases need none. On a new install, the pod is not ready or port 8443 is closed to
    the control plane.
  fix:
    default: >-
      Delete the mutating and validating webhook configurations that your chart version does not
      render; Argo CD tends to leave them behind. On a timeout, allow TCP 8443 from the cluster
      security group to the nodes. With no endpoints, get the Karpenter pod ready first.
    terraform: terraform-aws-eks 18 needs the 8443 rule in `node_security_group_additional_rules`.
  risk: >-
    Delete only configurations that name Karpenter; other controllers depend on theirs.
  confirm: kubectl get mutatingwebhookconfigurations,validatingwebhookconfigurations
  proof: >-
    A configuration that names Karpenter is older than the installed release. Karpenter 1.1 and
    later needs none.
  links:
    - {title: Karpenter upgrade guide, url: "https://karpenter.sh/docs/upgrading/upgrade-guide/"}
  examples:
    match:
      - 'Internal error occurred: failed calling webhook "defaulting.webhook.karpenter.sh": Post "https://karpenter.karpenter.svc:443/default-resource?timeout=10s": context deadline exceeded'
    described_as:
      - applying a provisioner hangs and then gives an internal error
      - >-
        kubectl apply of the provisioner waits ten seconds and fails with an internal error calling
        a karpenter webhook. the pod is running, the cluster comes from the terraform eks module
        with its default security groups
      - >-
        We uninstalled an old karpenter and put in a new one, and now any change to a nodepool, even
        some configmaps, is rejected because a defaulting hook's service can't be found.
      - >-
        helm install karpenter finishes and terraform applies the provisioner straight away, which
        fails with no endpoints available for the karpenter service. A retry later sometimes works.
      - >-
        Running calico overlay on EKS. Every kubectl apply of a karpenter resource ends with address
        is not allowed or deadline exceeded from the validation hook.

- id: karpenter-webhook-certificate-mismatch
  title: Karpenter's webhook certificate is missing or not trusted
  match:
    - text: "TLS handshake error from ... {tls: bad certificate|server key missing|tls: no certificates configured}"
      also: ["{karpenter|\"logger\":\"webhook\"}"]
      confidence: medium
    - secret "karpenter-cert" not found
    - text: "x509: certificate"
      near: ["karpenter. ... .svc"]
    - mentions:
        - "karpenter"
        - "tls handshake|bad certificate|x509"
        - "webhook*|argocd|argo|log*"
  outranks: [karpenter-admission-webhook-failing, karpenter-conversion-webhook-failing]
  cause: >-
    Karpenter up to 1.0 generates its webhook certificate into the `karpenter-cert` Secret and
    copies the CA into the webhook configurations and CRDs. A GitOps sync that resets either, or a
    move to another namespace, leaves the two out of step. A handshake error that ends in `EOF` is
    only a closed connection and harmless.
  fix: >-
    Make Argo CD or Flux ignore the Secret's data and the `caBundle` fields. Empty the Secret's data
    and restart Karpenter so that it issues a new certificate, and delete webhook configurations of
    an earlier install. Karpenter 1.1 has no webhooks.
  risk: >-
    Delete only webhook configurations that name Karpenter. Its webhooks fail until the new
    certificate is in place.
  links:
    - {title: Karpenter v1 migration, url: "https://karpenter.sh/v1.0/upgrading/v1-migration/"}
  examples:
    match:
      - "karpenter webhook http: TLS handshake error from 10.0.3.17:51234: remote error: tls: bad certificate"
    described_as:
      - the karpenter log is flooded with tls errors
      - >-
        Every argocd sync of karpenter is followed by thousands of bad certificate handshake lines,
        and the cert secret is permanently out of sync.
      - >-
        Reinstalled karpenter and applying a provisioner fails with certificate signed by unknown
        authority from its in-cluster service.

- id: karpenter-nodeclassref-incomplete
  title: The NodePool's nodeClassRef lacks its group or kind
  match:
    - "nodeClassRef.{group|kind|name}: Required value"
    - "nodeClassRef ... {group|kind|name} may not be empty"
    - "nodeClassRef.{group|kind} is immutable"
    - unknown field "spec.template.spec.nodeClassRef.apiVersion"
    - text: 'missing required field "{group|kind}"'
      near: ["nodeClassRef"]
    - "spec.template.spec.nodeClassRef: Required value"
    - text: "nodeClassRef: apiVersion: karpenter.k8s.aws"
      also: ["apiVersion: karpenter.sh/v1 kind"]
      confidence: medium
    - text: "nodeClassRef: group: {karpenter.k8s.aws|eks.amazonaws.com}/v1"
      confidence: medium
  outranks: [karpenter-crds-outdated]
  cause: >-
    In the v1 API `nodeClassRef` needs `group`, `kind` and `name`; `group` replaced `apiVersion` and
    carries no version. Karpenter 1.1 enforces this on existing NodePools and NodeClaims too, and
    group and kind cannot be changed once set.
  fix: >-
    Set `group: karpenter.k8s.aws` and `kind: EC2NodeClass`, or on Auto Mode `group:
    eks.amazonaws.com` and `kind: NodeClass`. To change either, create a NodePool under a new name.
  links:
    - {title: Karpenter v1 migration, url: "https://karpenter.sh/v1.0/upgrading/v1-migration/"}
  examples:
    match:
      - 'The NodePool "web" is invalid: spec.template.spec.nodeClassRef.group: Required value'
      - |
        apiVersion: karpenter.sh/v1
        kind: NodePool
        spec:
          template:
            spec:
              nodeClassRef:
                group: karpenter.k8s.aws/v1
                kind: EC2NodeClass
    no_match:
      - |
        apiVersion: karpenter.sh/v1
        kind: NodePool
        spec:
          template:
            spec:
              nodeClassRef:
                group: karpenter.k8s.aws
                kind: EC2NodeClass
                name: web
    described_as:
      - our old nodepool manifest is refused by v1 over its class reference
      - |
        # rejected since we moved to v1
        apiVersion: karpenter.sh/v1
        kind: NodePool
        spec:
          template:
            spec:
              nodeClassRef:
                name: default
      - >-
        After karpenter 1.1 our pools can't be updated and no nodeclaims get created, it says group
        is a required value. The reference has only ever had a name.
      - >-
        I put karpenter.k8s.aws/v1 as apiVersion under the class reference like in v1beta1 and the
        NodePool apply is rejected.

- id: karpenter-disruption-settings-invalid
  title: The NodePool's disruption settings do not fit its API version
  match:
    - "spec.disruption.consolidationPolicy: Unsupported value"
    - "spec.disruption.consolidateAfter: Required value"
    - missing required field "consolidateAfter"
    - consolidateAfter {cannot be combined|must be specified} with consolidationPolicy
    - "'schedule' must be set with 'duration'"
    - expected exactly one, got both ... ttlSecondsAfterEmpty
    - text: "{expireAfter|consolidateAfter|budgets} ... in body should match"
      near: ['{NodePool|disruption}']
    - text: "consolidationPolicy: WhenUnderutilized"
      also: ['apiVersion: karpenter.sh/v1 kind']
      confidence: medium
    - when: {setting.expire_after: ['?d', '??d', '???d']}
      text: "{NodePool|consolidationPolicy|nodeClassRef}"
      confidence: medium
    - text: "consolidationPolicy: WhenUnderutilized consolidateAfter"
      confidence: medium
    - text: "consolidation: enabled: true"
      also: ['kind: Provisioner']
      when: {setting.ttl_seconds_after_empty: '*'}
      confidence: medium
    - spec.{template.spec.expireAfter|template.spec.terminationGracePeriod|disruption.consolidateAfter} in body should match
    - text: "consolidationPolicy: WhenUnderutilized"
      near: ['{rejected|not accepted|refused}', v1]
      confidence: medium
  cause: >-
    In v1 `WhenUnderutilized` became `WhenEmptyOrUnderutilized`, and `consolidateAfter` is required.
    Durations take `s`, `m` and `h` but no days, and a budget's `schedule` needs a `duration`.
  fix: >-
    Write `consolidationPolicy: WhenEmptyOrUnderutilized` with `consolidateAfter: 1m` or another
    duration, and days as hours (`720h`).
  variants:
    - when: {karpenter_version: <1.0}
      cause: >-
        Before v1, `consolidateAfter` goes only with `WhenEmpty`, which requires it. Durations take
        `s`, `m` and `h` but no days.
      fix: >-
        Drop `consolidateAfter`, or use it with `WhenEmpty`. On a Provisioner, choose either
        `consolidation.enabled` or `ttlSecondsAfterEmpty`.
      if_unknown: >-
        On v1beta1, drop `consolidateAfter` or use `WhenEmpty`; a Provisioner takes either
        `consolidation.enabled` or `ttlSecondsAfterEmpty`.
  links:
    - {title: Karpenter v1 migration, url: "https://karpenter.sh/v1.0/upgrading/v1-migration/"}
    - {title: Karpenter disruption, url: "https://karpenter.sh/docs/concepts/disruption/"}
  examples:
    match:
      - 'NodePool "web" is invalid: spec.disruption.consolidationPolicy: Unsupported value: "WhenUnderutilized": supported values: "WhenEmpty", "WhenEmptyOrUnderutilized"'
      - |-
        apiVersion: karpenter.sh/v1
        kind: NodePool
        spec:
          template:
            spec:
              expireAfter: 14d
      - |-
        kind: Provisioner
        spec:
          consolidation:
            enabled: true
          ttlSecondsAfterEmpty: 30
      - |-
        The NodePool is rejected since v1.
        disruption:
          consolidationPolicy: WhenUnderutilized
    no_match:
      - |-
        apiVersion: karpenter.sh/v1
        kind: NodePool
        spec:
          template:
            spec:
              expireAfter: 336h
      - |-
        kind: Provisioner
        spec:
          consolidation:
            enabled: true
          # ttlSecondsAfterEmpty: 30
    described_as:
      - the nodepool is rejected because of its consolidation block
      - |-
        # the pool is invalid on karpenter 1.x
        kind: NodePool
        spec:
          disruption:
            consolidationPolicy: WhenUnderutilized
            expireAfter: 30d
      - >-
        Ported our pool to v1 and kubectl says WhenUnderutilized isn't a supported value any more,
        then when I fix that it wants yet another field.
      - >-
        I just want karpenter to wait five minutes before packing underused nodes. On 0.36 the API
        says that the delay cannot be combined with this policy.
      - Tried to have nodes expire after 7d in the NodePool and get a regex validation failure.

- id: karpenter-restricted-label
  title: The NodePool uses a label in a restricted domain
  match:
    - 'label domain "{kubernetes.io|k8s.io|karpenter.sh|karpenter.k8s.aws|eks.amazonaws.com}" is restricted'
    - 'label "{karpenter.sh/nodepool|kubernetes.io/hostname}" is restricted'
    - specify a well known label ... or a custom label that does
    - is not allowed as it might interfere with the internal provisioning logic
    - text: label domain not allowed
      when: {"about_eks": true}
    - mentions:
        - "karpenter|nodepool*|nodeclaim*|ec2nodeclass|awsnodetemplate"
        - "node-role|restricted"
        - "label*"
        - "reject*|not allowed|refus*|invalid|can't"
    - "label ... is restricted; specify a well known label"
    - text: "label ... {kubernetes.io|k8s.io}/... is restricted"
      near: ["{nodepool|provisioner|karpenter}"]
    - text: "template: metadata: labels: node-role.kubernetes.io"
      also: ["kind: NodePool"]
      confidence: medium
  cause: >-
    Karpenter accepts only its well-known labels under `karpenter.sh` and `karpenter.k8s.aws` and,
    in most releases, `kubernetes.io` and `k8s.io`. `node-role.kubernetes.io/*`, a misspelt key, the
    retired `karpenter.sh/provisioner-name` and a label newer than the installed CRDs are all
    refused.
  fix: >-
    Use your own domain, or `node-restriction.kubernetes.io/`, in the NodePool and in the pods'
    selectors. For a documented Karpenter label, check its spelling and upgrade the CRDs. On Auto
    Mode, instance labels start with `eks.amazonaws.com/`.
  risk: On a pool that has nodes, a changed label drifts them, and Karpenter replaces them.
  links:
    - {title: Karpenter NodePools, url: "https://karpenter.sh/docs/concepts/nodepools/"}
  examples:
    match:
      - 'NodePool "web" is invalid: spec.template.metadata.labels: Invalid value: "object": label domain "kubernetes.io" is restricted'
      - "nodepool failed validation: label app.kubernetes.io/part-of is restricted"
      - |
        apiVersion: karpenter.sh/v1beta1
        kind: NodePool
        spec:
          template:
            metadata:
              labels:
                node-role.kubernetes.io/batch: "true"
    no_match:
      - |
        apiVersion: karpenter.sh/v1
        kind: NodePool
        spec:
          template:
            metadata:
              labels:
                example.com/role: batch
    described_as:
      - we cannot give karpenter nodes a node-role label
      - |
        # karpenter will not accept this label
        kind: NodePool
        spec:
          template:
            metadata:
              labels:
                node-role.kubernetes.io/worker: ""
      - >-
        I'd like the ROLES column in kubectl get nodes to say worker instead of none for karpenter
        machines, but the pool is refused when I add that label.
      - >-
        Copied the labels of our managed node group into the NodePool template so selectors keep
        working, and apply fails saying that the domain is restricted.

- id: karpenter-requirements-invalid
  title: A requirement of the NodePool is malformed
  match:
    - requirements with operator 'In' must have a value defined
    - requirements operator 'Gt' ... must have a single positive integer value
    - text: with operator ... must have a single positive integer value
      when: {"about_eks": true}
    - requirements with 'minValues' must have at least that many values
    - "spec.template.spec.requirements: Required value"
    - "spec.template.spec.requirements ... {in body must be of type|Unsupported value}"
    - text: "{invalid values|no valid values found in} ... expected one of"
      near: ["{karpenter.sh|karpenter.k8s.aws}"]
    - operator 'Gt' or 'Lt' must have a single positive integer value
    - text: "karpenter.sh/capacity-type operator: In values"
      when: {"setting.values": ["*ondemand*", "*on_demand*"]}
      note: "Here on-demand is misspelt."
      confidence: medium
  cause: >-
    A NodePool needs a `requirements` list whose values are strings. `In` needs at least one value,
    `Gt` and `Lt` exactly one whole number, and `minValues` cannot exceed the number of values
    listed.
  fix: >-
    Quote numbers (`values: ["4"]`), remove requirements whose list renders empty, and lower
    `minValues` or list more values. A capacity type is written `spot`, `on-demand` or `reserved`,
    in lower case.
  links:
    - {title: Karpenter NodePools, url: "https://karpenter.sh/docs/concepts/nodepools/"}
  examples:
    match:
      - "requirements with operator 'Gt' or 'Lt' must have a single positive integer value"
      - "The NodePool \"web\" is invalid: spec.template.spec.requirements: Invalid value: \"array\": requirements with operator 'In' must have a value defined"
    described_as:
      - the templated nodepool fails validation

- id: karpenter-kubelet-annotation-left-over
  title: NodePools still carry kubelet settings from v1beta1
  match:
    - The kubelet compatibility annotation ... is not supported on Karpenter v1.1
    - text: v1beta1-kubelet-conversion
      near: ["{panic|not supported}"]
  cause: >-
    Karpenter 1.0 kept a v1beta1 NodePool's kubelet settings in the annotation
    `compatibility.karpenter.sh/v1beta1-kubelet-conversion`. Karpenter 1.1 refuses to start while
    any NodePool has it.
  fix: >-
    Copy those settings to `spec.kubelet` of the EC2NodeClass, with one class for each distinct
    configuration, then remove the annotation from the NodePools.
  risk: Settings that differ from the annotation's drift the nodes, and Karpenter replaces them.
  confirm: >-
    kubectl get nodepools -o jsonpath='{.items[*].metadata.annotations}'
  proof: A NodePool has that annotation.
  links:
    - {title: Karpenter v1 migration, url: "https://karpenter.sh/v1.0/upgrading/v1-migration/"}
  examples:
    match:
      - "panic: The kubelet compatibility annotation, compatibility.karpenter.sh/v1beta1-kubelet-conversion, is not supported on Karpenter v1.1+."
    described_as:
      - karpenter 1.1 will not start and lists our nodepools

- id: karpenter-chart-not-found
  title: Helm cannot find that Karpenter chart version
  match:
    - public.ecr.aws/karpenter/{karpenter|karpenter-crd}:... not found
    - text: failed to download "oci://public.ecr.aws/karpenter
      confidence: medium
      unless: ['{403|401|429|authorization token|toomanyrequests}']
    - oci://public.ecr.aws/karpenter ... is not a valid chart repository
    - text: chart "karpenter" ... not found in ... charts.karpenter.sh
    - mentions:
        - karpenter
        - helm|chart
        - version not found|chart not found|no chart version|can't find|cannot find|only shows
    - text: public.ecr.aws/karpenter/karpenter/karpenter
      also: ['{not found|404|403|failed|error}']
      confidence: medium
    - text: oci://public.ecr.aws/karpenter
      when: {setting.version: [v1.*, v0.35.*, v0.36.*, v0.37.*]}
      unless: ['{Reconciler error|panic|Running|deployed}']
      confidence: medium
    - text: public.ecr.aws/karpenter-crd:... not found
  outranks: [helm-chart-not-found]
  cause: >-
    Since 0.17 the chart is published only as an OCI artifact; `charts.karpenter.sh` stops at 0.16.
    Its tags have a `v` prefix up to 0.34 and none from 0.35.
  fix:
    default: >-
      Use Helm 3.8 or later with `oci://public.ecr.aws/karpenter/karpenter` and no `helm repo add`.
      Write the version as `v0.34.0` for old releases and as `1.0.0` for newer ones. Where the chart
      name is given apart (Terraform, Flux, helmfile), the repository is
      `oci://public.ecr.aws/karpenter`; Argo CD takes it without `oci://`.
    terraform: Set `repository = "oci://public.ecr.aws/karpenter"` and `chart = "karpenter"`.
  confirm: helm show chart oci://public.ecr.aws/karpenter/karpenter --version <version>
  proof: It fails with `not found`, and works with the `v` added or removed.
  links:
    - {title: Karpenter troubleshooting, url: "https://karpenter.sh/docs/troubleshooting/"}
  examples:
    match:
      - "Error: public.ecr.aws/karpenter/karpenter:v0.37.0: not found"
      - helm upgrade --install karpenter oci://public.ecr.aws/karpenter/karpenter --version v1.3.2
      - |
        repository = "oci://public.ecr.aws/karpenter"
        chart      = "karpenter"
        version    = "v1.3.2"
    no_match:
      - |
        repository = "oci://public.ecr.aws/karpenter"
        chart      = "karpenter"
        version    = "1.3.2"
    described_as:
      - helm says the karpenter version we want does not exist
      - >-
        helm repo add karpenter and helm search only list versions up to 0.16.3, while github is on
        1.x. Where did the chart go?
      - >-
        Changed the karpenter version from v0.34.1 to v0.35.0 in terraform and the download fails
        with not found, although that release is out.
      - >-
        ArgoCD can't fetch the karpenter chart from public ECR, it tries to read an index.yaml and
        says it isn't a valid repository.

- id: karpenter-manifest-wrong-type
  title: A field of the Karpenter manifest has the wrong type or value, or is missing
  match:
    - ValidationError({Provisioner|NodePool|AWSNodeTemplate|EC2NodeClass}. ... invalid type for
    - text: cannot unmarshal ... into Go struct field {ProvisionerSpec|Provisioner|NodePoolSpec|AWSNodeTemplateSpec|EC2NodeClassSpec}
    - text: "taints ... effect: {Required|Unsupported} value"
      near: ['{NodePool|Provisioner}']
    - text: "kind: {NodePool|Provisioner}"
      when: {setting.effect: [NO_SCHEDULE, NO_EXECUTE]}
      unless: ['{node group|nodegroups}']
      confidence: medium
    - text: in body must be of type
      near: ['{NodePool|EC2NodeClass} ... is invalid']
      confidence: medium
    - text: duplicate taint Key/Effect pair
      note: Here a taint is listed twice in `taints` and `startupTaints` together.
    - text: "{NodePool|EC2NodeClass} {name} is invalid: spec ... {Unsupported|Required} value"
      confidence: medium
  cause: >-
    The manifest does not fit the CRD's schema: a list such as `taints` or `requirements` is written
    as a map, a number or boolean stands where a string belongs, or a taint lacks a valid `effect`.
  fix: >-
    Correct the field in the message. Write `taints` as a list of `key`, `value` and `effect`
    (`NoSchedule`, not `NO_SCHEDULE`), and quote numbers and booleans in labels and tags. If a
    module generates the manifest, upgrade it.
  before_apply: >-
    Give that field the shape that the CRD has for it, and check the indentation and the dashes
    around it.
  links:
    - {title: Karpenter NodePools, url: "https://karpenter.sh/docs/concepts/nodepools/"}
  examples:
    match:
      - 'error validating data: ValidationError(NodePool.spec.template.spec.taints): invalid type for sh.karpenter.v1.NodePool.spec.template.spec.taints: got "map", expected "array"'
      - 'The EC2NodeClass "web" is invalid: spec.instanceStorePolicy: Unsupported value: "raid0": supported values: "RAID0"'
    no_match:
      - |-
        apiVersion: karpenter.sh/v1
        kind: NodePool
        spec:
          template:
            spec:
              taints:
                - key: batch
                  effect: NoSchedule
    described_as:
      - our generated provisioner is refused by validation since we added taints to it

- id: karpenter-values-outdated
  title: The Helm values do not fit this Karpenter chart or cluster
  match:
    - text: karpenter/templates/ ... {nil pointer evaluating|can't evaluate field|wrong type for value}
    - text: 'name: "karpenter" ... no matches for kind "ServiceMonitor"'
      note: >-
        Here `serviceMonitor.enabled` is on without the Prometheus Operator's CRDs; install those
        first, or turn it off.
  cause: >-
    The chart reads a value that is missing or has another shape. `--reuse-values` drops the new
    chart's defaults, `controller.image` became a map in 0.26, and `settings.aws.*` moved to
    `settings.*` in 0.32.
  fix: >-
    Upgrade with your own values file and without `--reuse-values`, and compare it with the new
    chart's `values.yaml`.
  risk: >-
    An upgrade without `--reuse-values` drops every value that your file lacks, so compare it with
    `helm get values` first.
  links:
    - {title: Karpenter upgrade guide, url: "https://karpenter.sh/docs/upgrading/upgrade-guide/"}
  examples:
    match:
      - "Error: UPGRADE FAILED: template: karpenter/templates/deployment.yaml:60:24: executing at <.Values.settings.featureGates.nodeRepair>: nil pointer evaluating interface {}.nodeRepair"
    described_as:
      - helm upgrade of karpenter fails while rendering the deployment template with our old values
