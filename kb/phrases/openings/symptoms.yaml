instances-failed-to-join: [nodes not joining]
node-not-ready: [node NotReady]
chatter: ["who owns the karpenter config?"]
