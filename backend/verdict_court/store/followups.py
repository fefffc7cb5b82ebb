"""What is added to a trial after its ruling, and the jobs that produce it. A job's every write is fenced."""

from collections.abc import Sequence
from typing import Any, TypeVar

from sqlalchemy import ColumnElement, Connection, RowMapping, delete, insert, select, true, update
from sqlalchemy.exc import IntegrityError

from verdict_court.record.base import Frozen, now
from verdict_court.record.errors import Failure, NotFound
from verdict_court.record.events import EVENT, Event
from verdict_court.record.jobs import Job, JobKind
from verdict_court.store.database import Database
from verdict_court.store.tables import annexes, job_events, jobs
from verdict_court.store.trials import Superseded

Body = TypeVar("Body", bound=Frozen)

_RUNNING = jobs.c.status == "running"


class JobRow(Job):
    trial_id: str
    epoch: int
    """Raised at each claim, as a trial's is."""
    crashes: int
    """How often a process fell silent while it held the job."""


def _job(row: RowMapping) -> JobRow:
    failure = row["failure"] and Failure.model_validate_json(row["failure"])
    return JobRow.model_validate({**row, "failure": failure})


def _jobs(connection: Connection, *conditions: ColumnElement[bool]) -> list[JobRow]:
    query = select(jobs).where(*conditions).order_by(jobs.c.created_at)
    return list(map(_job, connection.execute(query).mappings()))


def _change(connection: Connection, job: JobRow, **values: Any) -> None:
    held = update(jobs).where(jobs.c.id == job.id, jobs.c.epoch == job.epoch, _RUNNING)
    # A job that was withdrawn and asked for again may have the same id.
    held = held.where(jobs.c.created_at == job.created_at)
    if not connection.execute(held.values(values)).rowcount:
        raise Superseded(job.id)


def _frames(connection: Connection, job: JobRow) -> list[str]:
    query = select(job_events.c.frame).filter_by(job_id=job.id).order_by(job_events.c.seq)
    return list(connection.scalars(query))


class FollowUpStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def all(self, trial_id: str, kind: type[Body]) -> list[Body]:
        query = select(annexes.c.body).filter_by(trial_id=trial_id, kind=kind.__name__).order_by(annexes.c.id)
        return await self._database.parsed(kind.model_validate_json, query)

    async def product(self, job: JobRow, kind: type[Body]) -> Body:
        query = select(annexes.c.body).join(jobs, jobs.c.annex_id == annexes.c.id).where(jobs.c.id == job.id)
        if body := await self._database.value(query):
            return kind.model_validate_json(body)
        raise NotFound("The trial has been deleted.")

    async def open(self, job_id: str, trial_id: str, kind: JobKind, question: str | None) -> JobRow:
        """The job with this id, or the same work if it is running, or else a new one. It replaces one that failed."""
        same = (jobs.c.trial_id == trial_id) & (jobs.c.kind == kind) & (jobs.c.question == question)
        new = {"id": job_id, "trial_id": trial_id, "kind": kind, "question": question, "created_at": now()}

        def work(connection: Connection) -> JobRow:
            self._database.lock(connection)
            connection.execute(delete(jobs).where(same, jobs.c.status == "failed"))
            if earlier := _jobs(connection, (jobs.c.id == job_id) | (same & _RUNNING)):
                return earlier[0]
            unclaimed = {"status": "running", "epoch": 0, "crashes": 0, "lease_until": 0}
            connection.execute(insert(jobs), new | unclaimed)
            return _jobs(connection, jobs.c.id == job_id)[0]

        try:
            return await self._database.write(work)
        except IntegrityError as error:
            raise NotFound("The trial has been deleted.") from error

    async def job(self, job_id: str) -> JobRow | None:
        found = await self._database.read(lambda connection: _jobs(connection, jobs.c.id == job_id))
        return next(iter(found), None)

    async def jobs(self, trial_id: str) -> list[JobRow]:
        return await self._database.read(lambda connection: _jobs(connection, jobs.c.trial_id == trial_id))

    async def claim(self, seconds: float, job_id: str | None = None) -> list[JobRow]:
        """Takes the running jobs that no living process holds: all of them, or this one."""
        clock = self._database.clock
        free = (_RUNNING, jobs.c.lease_until < clock, jobs.c.id == job_id if job_id else true())
        taking = update(jobs).where(*free).returning(jobs)
        taking = taking.values(
            epoch=jobs.c.epoch + 1,
            lease_until=clock + seconds,
            crashes=jobs.c.crashes + (jobs.c.lease_until > 0).cast(jobs.c.crashes.type),
        )
        if not await self._database.read(lambda connection: _jobs(connection, *free)):
            return []
        return await self._database.write(
            lambda connection: list(map(_job, connection.execute(taking).mappings()))
        )

    async def lease(self, job: JobRow, seconds: float) -> None:
        """Renews the claim, or with 0 seconds gives it up."""
        until = self._database.clock + seconds if seconds else 0
        await self._database.write(lambda connection: _change(connection, job, lease_until=until))

    async def events(self, job: JobRow) -> list[Event]:
        """What a running job has done so far."""
        return await self._database.read(
            lambda connection: list(map(EVENT.validate_json, _frames(connection, job)))
        )

    async def append(self, job: JobRow, batch: Sequence[Event]) -> None:
        rows = [{"job_id": job.id, "seq": event.seq, "frame": event.model_dump_json()} for event in batch]

        def work(connection: Connection) -> None:
            _change(connection, job, status="running")
            connection.execute(insert(job_events), rows)

        await self._database.write(work)

    async def close(self, job: JobRow, product: Frozen) -> None:
        """A `Failure` stays with the job. Anything else is added to the trial, with the events behind it."""

        def work(connection: Connection) -> None:
            if isinstance(product, Failure):
                _change(connection, job, status="failed", failure=product.model_dump_json())
            else:
                _change(connection, job, status="done")
                annex = insert(annexes).values(
                    trial_id=job.trial_id,
                    kind=type(product).__name__,
                    created_at=now(),
                    body=product.model_dump_json(),
                    events=f"[{','.join(_frames(connection, job))}]",
                )
                annex_id = connection.scalar(annex.returning(annexes.c.id))
                connection.execute(update(jobs).filter_by(id=job.id).values(annex_id=annex_id))
            connection.execute(delete(job_events).filter_by(job_id=job.id))

        await self._database.write(work)

    async def withdraw(self, trial_id: str, job_id: str) -> None:
        """Erases a job that is running or has failed."""
        query = delete(jobs).filter_by(id=job_id, trial_id=trial_id).where(jobs.c.status != "done")
        await self._database.erase(lambda connection: connection.execute(query))
