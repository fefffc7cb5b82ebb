"""An appeal is a new trial on the first one's exhibits and more. The first is never touched."""

from verdict_court.analysis.changes import struck_so_far
from verdict_court.record import events as ev
from verdict_court.record.appeal import Appeal
from verdict_court.record.base import FINAL_STATUSES
from verdict_court.record.errors import BadInput, Conflict
from verdict_court.record.result import case_of, fold, hearing_of
from verdict_court.service import filing
from verdict_court.service.requests import AppealFiling
from verdict_court.service.services import Services
from verdict_court.store.trials import TrialRow


async def prepare_appeal(services: Services, first: TrialRow, request: AppealFiling) -> filing.Prepared:
    events = await services.events(first.id)
    result, earlier, hearing = fold(events), case_of(events), hearing_of(events)
    if result.status not in FINAL_STATUSES or result.verdict is None or result.proposition is None:
        raise Conflict("Only a trial that has ended with a ruling can be appealed.")
    # What the first trial found is filed with this one, so that every passage keeps its id.
    found = [filing.unstored(event.data.document) for event in events if isinstance(event, ev.ExhibitAdded)]
    reused = [*await filing.as_filed(services, earlier), *found]
    grounds = filing.statement(services, "Grounds of appeal", request.grounds)
    appeal = Appeal(
        session_id=first.id,
        record_hash=result.record_hash,
        grounds=services.mask(request.grounds),
        exhibit_count=len(reused),
        framing=next(event.data for event in events if isinstance(event, ev.PropositionFramed)),
        proposition=result.proposition,
        ruling=result.verdict.ruling,
        probability=result.verdict.probability,
        cited=[citation.passage_id for citation in result.verdict.citations],
        arguments=list(hearing.arguments.values()),
        testimony=hearing.testimony,
        reading=next((event.data for event in events if isinstance(event, ev.ReadingComplete)), None),
        ranked_first=result.comparison.ranked_first if result.comparison else [],
        struck_earlier=struck_so_far(earlier.appeal),
    )
    case = filing.case_again(services, earlier).model_copy(
        update={"appeal": appeal, "domain": result.domain, "web_search": False}
    )
    exhibits = await filing.gather(services, first.owner, request, [*reused, *grounds])
    if len(exhibits) == len(reused):
        raise BadInput(
            "The first trial already had these documents. An appeal needs grounds or a new document."
        )
    return case, exhibits
