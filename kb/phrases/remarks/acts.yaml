denies: ["it's not the NAT", "the subnets are fine"]
fixed: ["that fixed it"]
tells: ["we use eksctl", "nodes not joining"]
