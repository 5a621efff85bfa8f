"""The way into a cluster that a kubeconfig gives."""

import os
import re
from pathlib import Path

import yaml
from kubernetes.client.configuration import Configuration
from kubernetes.config.config_exception import ConfigException
from kubernetes.config.kube_config import KubeConfigLoader, KubeConfigMerger

from checks.model.result import listed
from checks.model.target import Target, parse_target
from checks.sources.kubernetes.live.api import APPLY_ROLE, Server
from checks.sources.kubernetes.live.resources import GROUP
from kb.errors import NodefailError
from kb.regions import REGION

_OF_EKSCTL = re.compile(rf"([\w-]+)\.({REGION})\.eksctl\.io")


class Context:
    """With no `file`, it is where kubectl looks; with no `name`, it is the current one."""

    def __init__(self, file: str = "", name: str = "", offers_others: bool = True) -> None:
        paths = file or os.environ.get("KUBECONFIG") or "~/.kube/config"
        try:
            self._load(paths, name, offers_others)
        except OSError as error:
            raise NodefailError(f"{paths}: {error.strerror}") from None
        except UnicodeError:
            raise NodefailError(f"{paths}: is not UTF-8; save it as that") from None
        except yaml.YAMLError as error:  # its text would quote the line, which may hold a token
            mark = getattr(error, "problem_mark", None)
            where = f" at line {mark.line + 1}" if mark else ""
            raise NodefailError(f"{paths}: is not valid YAML{where}") from None
        except ConfigException as error:
            raise NodefailError(f"{paths}: {_without_values(error)}") from None
        except (TypeError, KeyError, AttributeError):
            raise NodefailError(f"{paths}: is not a kubeconfig") from None

    def _load(self, paths: str, name: str, offers_others: bool) -> None:
        # Unlike kubectl, the client refuses an empty file, and takes the last current context.
        files = (Path(each).expanduser() for each in paths.split(os.pathsep) if each)
        filled = (str(each) for each in files if each.exists() and each.stat().st_size)
        merged = KubeConfigMerger(os.pathsep.join(filled))
        if not merged.config:
            raise NodefailError(f"{paths}: no such kubeconfig, or it is empty")
        currents = (each.get("current-context") for each in merged.config_files.values())
        self.name: str = name or next(filter(None, currents), "")
        names = [each["name"] for each in merged.config.value["contexts"]]
        if self.name not in names:
            lacks = f"no context {self.name}" if self.name else "no current context"
            has = f"; it has {listed(names, 10) or 'none'}" * offers_others
            raise NodefailError(f"{paths} has {lacks}{has}")
        # Renewing an OIDC token spends the refresh token, so the new one is saved, as by kubectl.
        self._loader = KubeConfigLoader(
            merged.config, self.name, config_base_path=None, config_persister=merged.save_changes
        )
        self.cluster = str(self._loader.current_context["context"]["cluster"])

    @property
    def eks_cluster(self) -> Target | None:
        """`aws eks update-kubeconfig` calls a cluster by its ARN, and eksctl by a domain."""
        if found := _OF_EKSCTL.fullmatch(self.cluster):
            return Target(found[1], region=found[2])
        target = parse_target(self.cluster)
        return target if target and target.account_id else None

    def connect(self, _deadline: float) -> Server:
        """Runs the context's credential plugin, if it has one. The client logs why that fails."""
        settings = Configuration()
        try:
            self._loader.load_and_set(settings)
        except (ConfigException, OSError, ValueError) as error:
            why = _without_values(error)
            raise NodefailError(f"the context {self.name} cannot be used: {why}") from None
        if not settings.host.startswith(("https://", "http://")):
            raise NodefailError(f"the `server` of the context {self.name} lacks its https://")
        # kubectl sends no token in the clear either.
        token = settings.api_key.get("BearerToken", "") * settings.host.startswith("https")
        trial = f"`kubectl --context {self.name} get nodes`"
        grant = f"put the context's user in the group `{GROUP}`, and run {APPLY_ROLE}"
        if not (token or settings.cert_file):
            grant = f"sign in, since the context gave no credentials; {trial} shows why"
        return Server(settings, token.strip(), grant, f"Try {trial} from here")


def _without_values(error: Exception) -> str:
    """The client names a place in the file by all that it holds."""
    return str(error).partition(" in ")[0][:200]
