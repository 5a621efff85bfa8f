"""Finds the cluster that someone means, among those that they may see."""

import math
import time
from collections.abc import Sequence

from bot.diagnosis.live.accounts import Accounts, audit
from bot.diagnosis.live.grant import Grant
from bot.diagnosis.live.naming import names_among
from bot.diagnosis.live.plan import CheckPlan
from checks.model.target import Cluster, Target
from checks.sources.aws.accounts import check_region
from checks.sources.aws.locate import Search, combined, list_clusters, locate
from kb.catalogue import Catalogue
from kb.errors import NodefailError

LISTING_SECONDS = 60  # how long a list of clusters is good for


class Unresolved(NodefailError):
    """No cluster fits, or several do. `candidates` are those, or the near misses, to offer."""

    def __init__(self, message: str, candidates: Sequence[Cluster] = ()) -> None:
        super().__init__(message)
        self.candidates = tuple(candidates)


class Finder:
    """A search gets `seconds`. Safe to share between threads."""

    def __init__(self, accounts: Accounts, seconds: float) -> None:
        self._accounts = accounts
        self._seconds = seconds
        self._listed: dict[tuple[str, str], tuple[float, Search]] = {}  # by alias and region

    def resolve(self, target: Target, grant: Grant, within: float = math.inf) -> Cluster:
        """The one cluster that fits, among those that the asker may see. Else raises Unresolved."""
        check_region(target.region)
        word = str(target)
        if not (places := self._accounts.places(target, grant, word)):
            where = " ".join(filter(None, (target.alias, target.region)))
            raise Unresolved(f"no account that may be checked here covers {word} in {where}")
        search = locate(target, places, min(self._seconds, within))
        if len(search.found) == 1:
            return search.found[0]
        audit(grant, "searched", word)
        if search.found:
            fits = "; ".join(map(str, search.found))
            raise Unresolved(f"{word} fits several clusters: {fits}.", search.found)
        if len(search.unsearched) == len(places):
            raise NodefailError(f"could not look for {word}: {search.unsearched[0]}")
        where = ", ".join(f"{c.account.alias} {region}".strip() for c, region in places)
        account = f" of account {target.account_id}" if target.account_id else ""
        message = f"no {'cluster' if target.name else 'instance'} {word}{account} in {where}."
        if search.similar:
            message += f" Did you mean {' or '.join(map(str, search.similar))}?"
        if search.unsearched:
            message += f" Not searched: {search.unsearched[0]}."
        raise Unresolved(message, search.similar)

    def find(self, plan: CheckPlan, grant: Grant, catalogue: Catalogue) -> tuple[Cluster, Target]:
        """A listed cluster that the words name, or else the first of the targets that exists."""
        listed = self._listing(grant).found if plan.text else ()
        names = names_among((cluster.name for cluster in listed), plan.text, catalogue.has_phrase)
        # The paste's own cluster keeps its pool and its failing instances.
        targets = [target for target in plan.targets if target.name in names]
        if len(names) > 1 and not targets:
            named = [cluster for cluster in listed if cluster.name in names]
            raise Unresolved("That names several clusters. Which one shall I check?", named)
        if not (targets := targets or [*map(Target, names)] or [*plan.targets]):
            if not plan.is_asked:
                raise Unresolved("the text names no cluster or instance")
            raise Unresolved("Which cluster? Mention me with its name", self.clusters(grant).found)
        for target in targets[:-1]:
            try:
                return self.resolve(target, grant), target
            except Unresolved as error:
                if error.candidates:
                    raise
        return self.resolve(targets[-1], grant), targets[-1]

    def clusters(self, grant: Grant) -> Search:
        """The EKS clusters that the asker may see."""
        listing = self._listing(grant, longest=0)
        audit(grant, "searched", "every cluster")
        return listing

    def _listing(self, grant: Grant, longest: float = LISTING_SECONDS) -> Search:
        """Kept by place, so that an asker gets only the lists of the grant's accounts."""
        visible = self._accounts.places(Target(), grant, "a list")
        places = {(c.account.alias, region): (c, region) for c, region in visible}
        now = time.monotonic()
        stale = [k for k in places if k not in self._listed or now - self._listed[k][0] >= longest]
        if stale:
            fresh = list_clusters([places[key] for key in stale], self._seconds)
            self._listed |= {key: (now, each) for key, each in zip(stale, fresh, strict=True)}
        return combined([self._listed[key][1] for key in places])
