"""The operator's choice of model."""

from typing import Annotated

from fastapi import APIRouter, Body, Depends
from pydantic import BeforeValidator

from verdict_court.api.dependencies import AppServices, operator_only
from verdict_court.api.errors import documented
from verdict_court.service import model_settings
from verdict_court.service.health import Check
from verdict_court.service.model_settings import ModelRequest, ModelSettings, Served

router = APIRouter(
    prefix="/settings/model",
    tags=["operations"],
    dependencies=[Depends(operator_only)],
    responses=documented(409),
)


@router.get("")
async def read_model_settings(services: AppServices) -> ModelSettings:
    """What is saved, what is in use, and which settings of the environment win. A key is never sent back."""
    return await model_settings.read(services)


@router.put("")
async def save_model_settings(request: ModelRequest, services: AppServices) -> ModelSettings:
    """Takes effect at once, for every worker. A trial that has begun keeps its models."""
    return await model_settings.save(services, request)


@router.delete("")
async def forget_model_settings(services: AppServices) -> ModelSettings:
    """Erases the saved choice, and every saved address and key."""
    return await model_settings.forget(services)


@router.post("/list", responses=documented(424))
async def list_served_models(request: ModelRequest, services: AppServices) -> Served:
    """The models that a server says it has. Nothing is stored."""
    return await model_settings.served(services, request)


@router.post("/test")
async def test_model(
    services: AppServices,
    request: Annotated[ModelRequest | None, BeforeValidator(lambda body: body or None), Body()] = None,
) -> Check:
    """Runs one real guarded act on this choice or, with no body, on each model in use. Nothing is stored."""
    return await model_settings.try_out(services, request)
