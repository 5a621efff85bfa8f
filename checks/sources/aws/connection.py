"""One account's boto3 clients, under its assumed role. Safe to share between threads."""

import os
import threading
from collections.abc import Callable
from typing import Any

import boto3
import botocore.session
from botocore.config import Config
from botocore.credentials import (
    CredentialProvider,
    CredentialResolver,
    DeferredRefreshableCredentials,
)
from botocore.exceptions import BotoCoreError

from checks.sources.aws.accounts import Account
from kb.errors import NodefailError

CALLS_AT_ONCE = 24
# Three attempts in all, unless AWS_MAX_ATTEMPTS or the profile says otherwise.
_CONFIG = Config(
    connect_timeout=4,
    read_timeout=15,
    retries={"mode": "standard"},
    max_pool_connections=CALLS_AT_ONCE,
    user_agent_extra="nodefail",
)


class Connection:
    def __init__(
        self,
        account: Account,
        session: boto3.Session | None = None,
        on_error: Callable[[str, str], None] = lambda action, error: None,
    ) -> None:
        self.account = account
        self.on_error = on_error
        try:
            self._source = session or boto3.Session(profile_name=account.profile)
            region = self._source.region_name or os.environ.get("AWS_REGION")
        except BotoCoreError as error:
            raise NodefailError(f"AWS: {error}") from error
        self.regions = account.regions or ((region,) if region else ())
        self._session: Any = None if account.role else self._source
        self._clients: dict[tuple[str, str], Any] = {}
        self._lock = threading.Lock()

    def client(self, service: str, region: str) -> Any:
        # Clients are thread-safe; making them is not.
        with self._lock:
            self._session = self._session or self._assume_role(region)
            if (service, region) not in self._clients:
                client = self._session.client(service, region_name=region, config=_CONFIG)
                self._clients[service, region] = client
            return self._clients[service, region]

    def _assume_role(self, region: str) -> boto3.Session:
        sts = self._source.client("sts", region_name=region, config=_CONFIG)
        core = botocore.session.Session(profile=self.account.profile)
        only_the_role = CredentialResolver([_AssumedRole(sts, self.account)])
        core.register_component("credential_provider", only_the_role)
        return boto3.Session(botocore_session=core)


class _AssumedRole(CredentialProvider):
    """The role is assumed by the first call that is signed, and again before it expires."""

    METHOD = "assume-role"

    def __init__(self, sts: Any, account: Account) -> None:
        super().__init__()
        self._sts = sts
        self._request = {"RoleArn": account.role, "RoleSessionName": "nodefail"}
        if account.external_id:
            self._request["ExternalId"] = account.external_id

    def load(self) -> DeferredRefreshableCredentials:
        return DeferredRefreshableCredentials(self._assume, self.METHOD)

    def _assume(self) -> dict[str, str]:
        granted = self._sts.assume_role(**self._request)["Credentials"]
        return {
            "access_key": granted["AccessKeyId"],
            "secret_key": granted["SecretAccessKey"],
            "token": granted["SessionToken"],
            "expiry_time": granted["Expiration"].isoformat(),
        }
