"""What CloudFormation refuses in a template."""

from checks.judge.tools.cloudformation import resources

IN_ORDER = (resources,)
