"""What a call costs, from genai-prices' offline table."""

from dataclasses import dataclass

from genai_prices import Usage, calc_price

_SAMPLE = 10_000


@dataclass(frozen=True)
class Price:
    """Dollars a token. The default is a price that is not known."""

    rates: tuple[float, float, float] | None = None
    """For the prompt, the reply, and the part of the prompt that was cached."""

    def __call__(self, tokens_in: int, tokens_out: int, cached: int = 0) -> float | None:
        if self.rates is None:
            return None
        read, written, read_again = self.rates
        return round((tokens_in - cached) * read + tokens_out * written + cached * read_again, 8)


FREE = Price((0, 0, 0))


def price_of(model: str, base_url: str) -> Price:
    provider, _, name = model.partition(":")

    def rate(usage: Usage) -> float:
        if provider == "groq":
            return float(calc_price(usage, name, provider_id="groq").total_price) / _SAMPLE
        return float(calc_price(usage, name, provider_api_url=base_url).total_price) / _SAMPLE

    try:
        cached = Usage(input_tokens=_SAMPLE, cache_read_tokens=_SAMPLE)
        return Price((rate(Usage(input_tokens=_SAMPLE)), rate(Usage(output_tokens=_SAMPLE)), rate(cached)))
    except LookupError:
        return Price()
