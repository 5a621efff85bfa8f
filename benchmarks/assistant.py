"""Each tool of `nodefail mcp`, through the SDK's client, against the same work in this process."""

import os
import time
from functools import partial
from pathlib import Path

from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters

from benchmarks.inputs.logs import ERROR, ci_log
from benchmarks.measuring import NODEFAIL, seconds
from bot.home import open_catalogue
from bot.mcp.tools import Tools

CALLS = {
    "diagnose, an error": ("diagnose", {"text": ERROR}),
    "diagnose, a 1 MB log": ("diagnose", {"text": ci_log(1_000_000)}),
    "preflight": ("preflight", {"path": "examples/terraform"}),
    "search_rules": ("search_rules", {"query": "subnet free addresses"}),
    "get_rule": ("get_rule", {"rule_id": "instances-failed-to-join"}),
}


def main() -> None:
    catalogue = open_catalogue()
    tools, (command, *args) = Tools(lambda: catalogue, Path.cwd()), NODEFAIL
    server = StdioServerParameters(command=command, args=[*args, "mcp"], env=dict(os.environ))
    with start_blocking_portal() as portal:
        started = time.perf_counter()
        with portal.wrap_async_context_manager(Client(server)) as client:
            portal.call(client.list_tools)
            print(f"start to the list of tools: {time.perf_counter() - started:.2f} s")
            for name, (tool, arguments) in CALLS.items():
                call = partial(portal.call, client.call_tool, tool, arguments)
                assert not call().is_error
                through, direct = seconds(call), seconds(partial(getattr(tools, tool), **arguments))
                added = 1000 * (through - direct)
                print(f"{name}: {1000 * through:.0f} ms, of which the protocol takes {added:.0f}")
