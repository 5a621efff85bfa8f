apiVersion: v2
name: nodefail
description: A Slack bot that says why your EKS or Kubernetes-on-AWS nodes won't come up
type: application
version: 0.2.0
appVersion: 0.2.0
kubeVersion: ">=1.25.0-0"
