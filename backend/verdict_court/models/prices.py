"""What a call costs, from genai-prices' offline table."""

from collections.abc import Callable

from genai_prices import Usage, calc_price

_SAMPLE = 10_000


def price_list(model: str, base_url: str) -> Callable[[int, int], float | None]:
    """Dollars for so many input and output tokens, or None where the price is unknown."""
    provider, _, name = model.partition(":")
    try:
        sample = Usage(input_tokens=_SAMPLE, output_tokens=_SAMPLE)
        if provider == "groq":
            price = calc_price(sample, name, provider_id="groq")
        else:
            price = calc_price(sample, name, provider_api_url=base_url)
    except LookupError:
        return lambda tokens_in, tokens_out: None
    rate_in, rate_out = float(price.input_price) / _SAMPLE, float(price.output_price) / _SAMPLE
    return lambda tokens_in, tokens_out: round(tokens_in * rate_in + tokens_out * rate_out, 8)
