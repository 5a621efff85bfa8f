"""A loopback moto, with the hooks through which a World stubs what it lacks."""

import functools
import gc
import logging
import os

import boto3

from checks.sources.aws.accounts import own_account
from checks.sources.aws.connection import Connection
from tests.loopback.aws_shapes import REGION


def _spare_moto_its_repeated_work():
    """For each request moto lists its own folders and methods, and for some starts botocore."""
    from moto import backends
    from moto.core import responses
    from moto.eks import utils

    modules = tuple(backends.list_of_moto_modules())
    backends.list_of_moto_modules = lambda: modules
    responses.method_names_from_class = functools.cache(responses.method_names_from_class)
    utils.Session = functools.cache(utils.Session)
    gc.set_threshold(100_000)  # the service models are a million objects that never die


class Moto:
    """The server, clients to build with, and the product's connection, which sees the stubs."""

    def __init__(self):
        os.environ["MOTO_EC2_LOAD_DEFAULT_AMIS"] = "false"
        from moto.server import ThreadedMotoServer

        _spare_moto_its_repeated_work()
        logging.getLogger("werkzeug").setLevel(logging.CRITICAL)
        self._server = ThreadedMotoServer("127.0.0.1", 0, verbose=False)
        self._server.start()
        self.url = f"http://127.0.0.1:{self._server.get_host_and_port()[1]}"
        self._builder = boto3.Session("testing", "testing", region_name=REGION)
        self._builder.events.register("before-call", self._building)
        self._clients = {}
        self.world = None
        self.connection = Connection(own_account(), self.session())

    def stop(self):
        self._server.stop()

    def client(self, service, region=REGION, account=None):
        if account:
            role = {"RoleArn": f"arn:aws:iam::{account}:role/builder", "RoleSessionName": "test"}
            keys = self.client("sts").assume_role(**role)["Credentials"]
            names = ("AccessKeyId", "SecretAccessKey", "SessionToken")
            return boto3.Session(*map(keys.get, names)).client(
                service, region, endpoint_url=self.url
            )
        if (service, region) not in self._clients:
            self._clients[service, region] = self._builder.client(
                service, region, endpoint_url=self.url
            )
        return self._clients[service, region]

    def session(self):
        session = boto3.Session("testing", "testing", region_name=REGION)
        make = session.client
        session.client = lambda *a, **k: make(*a, **k, endpoint_url=self.url)
        session.events.register("before-parameter-build", self._note)
        session.events.register("before-call", lambda context, **_: self.world.before(context))
        session.events.register(
            "after-call", lambda context, parsed, **_: self.world.after(context, parsed)
        )
        session.events.register("response-received", self._received)
        return session

    def _building(self, model, **_):
        if self.world:
            self.world.built(model.service_model.service_name, model.name)

    def _received(self, context, response_dict, parsed_response, **_):
        if response_dict:
            self.world.answered(context, response_dict["status_code"], parsed_response)

    @staticmethod
    def _note(params, model, context, **_):
        context.update(
            call=f"{model.service_model.service_name}:{model.name}", request=dict(params)
        )
