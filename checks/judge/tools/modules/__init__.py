"""What is particular to terraform-aws-eks and terraform-aws-vpc.

What AWS refuses of the resources that they make is judged with those of every other tool.
"""

from checks.judge.tools.modules import access, calls, groups, ignored

IN_ORDER = (calls, groups, access, ignored)
