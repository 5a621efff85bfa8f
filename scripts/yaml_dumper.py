"""YAML that says each value in full. CloudFormation takes no aliases, and they blur a diff."""

import yaml


class NoAliases(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True
