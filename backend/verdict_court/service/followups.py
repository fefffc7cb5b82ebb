"""After the ruling: the result, follow-up questions and stress tests."""

from uuid import UUID, uuid4, uuid5

from verdict_court.record.acts import FollowUp
from verdict_court.record.base import FINAL_STATUSES
from verdict_court.record.errors import Conflict, NotReady
from verdict_court.record.jobs import Job
from verdict_court.record.result import Result, fold
from verdict_court.record.stress import Stress
from verdict_court.service import jobs
from verdict_court.service.erased_text import screened
from verdict_court.service.pubsub import LEASES
from verdict_court.service.services import Services
from verdict_court.store.followups import JobRow
from verdict_court.store.trials import TrialRow


def require_ended(row: TrialRow) -> None:
    if row.status not in FINAL_STATUSES:
        raise NotReady(f"The trial has not ended: it is {row.status.replace('_', ' ')}.")


async def result_of(services: Services, row: TrialRow) -> Result:
    require_ended(row)
    return await screened(services, row, fold(await services.events(row.id)))


async def start_follow_up(services: Services, row: TrialRow, question: str, key: str | None = None) -> JobRow:
    """The same question is not asked twice at once, nor twice under one idempotency `key`."""
    require_ended(row)
    if fold(await services.events(row.id)).verdict is None:
        raise Conflict("The trial has no ruling to ask about.")
    job_id = uuid5(UUID(row.id), ascii((key, question))) if key else uuid4()
    job = await services.stores.followups.open(str(job_id), row.id, "followup", services.mask(question))
    await jobs.take_up(services, job.id)
    return job


async def start_stress(services: Services, row: TrialRow) -> JobRow:
    """Joins the test that is running. Once a test is complete, its job is the answer for good."""
    require_ended(row)
    result = fold(await services.events(row.id))
    if result.verdict is None:
        raise Conflict("The trial has no ruling to stress.")
    if result.comparison:
        raise Conflict(
            "A comparison cannot be stress-tested. Put its leading option on trial, and stress that."
        )
    # Each test that lacks votes allows one more job, whose id every caller works out alike.
    partial = sum(not test.complete for test in await services.stores.followups.all(row.id, Stress))
    job_id = uuid5(UUID(row.id), f"stress {partial}")
    job = await services.stores.followups.open(str(job_id), row.id, "stress", None)
    await jobs.take_up(services, job.id)
    return job


async def follow_up(services: Services, row: TrialRow, question: str, key: str | None = None) -> FollowUp:
    job = await jobs.finished(services, await start_follow_up(services, row, question, key))
    return await screened(services, row, await services.stores.followups.product(job, FollowUp))


async def stress_test(services: Services, row: TrialRow) -> Stress:
    if (earlier := await latest_stress(services, row)) and earlier.complete:
        return earlier
    job = await jobs.finished(services, await start_stress(services, row))
    return await screened(services, row, await services.stores.followups.product(job, Stress))


async def follow_ups(services: Services, row: TrialRow) -> list[FollowUp]:
    return await screened(services, row, await services.stores.followups.all(row.id, FollowUp))


async def latest_stress(services: Services, row: TrialRow) -> Stress | None:
    tests = await services.stores.followups.all(row.id, Stress)
    return await screened(services, row, tests[-1]) if tests else None


async def jobs_of(services: Services, row: TrialRow) -> list[Job]:
    listed = [Job(**dict(job)) for job in await services.stores.followups.jobs(row.id)]
    return await screened(services, row, listed)


async def withdraw(services: Services, row: TrialRow, job_id: str) -> None:
    await services.stores.followups.withdraw(row.id, job_id)
    services.pubsub.wake(LEASES)
    services.pubsub.wake(job_id)
