"""Meta's error codes. Any of them may come in a response or in a later failed status."""

from dataclasses import replace

from atiende.channels.failures import ErrorTable
from atiende.channels.templates import NOT_APPROVED
from atiende.domain.channel import Failure

NOT_ON_TEST_LIST = 131030
NO_SUCH_NUMBER = 33
_RECIPIENT_RATE = 131056
_RECIPIENT_PAUSE_SECONDS = 6  # Meta sustains one message to a person in this time

_ERRORS = ErrorTable(
    "Meta",
    {
        ("throttled", "the number is sending too fast"): (4, 80007, 130429),
        ("retry", "too many messages to this customer"): (_RECIPIENT_RATE,),
        ("retry", "a passing fault at Meta"): (1, 2, 131000, 131016, 131057, 133004),
        ("window", "the 24-hour window is closed"): (131047,),
        ("rejected", "the customer stopped marketing messages"): (131050,),
        ("rejected", "the customer cannot be reached"): (130403, 131021, 131026, 131062),
        ("rejected", "the customer is not on the test number's list"): (NOT_ON_TEST_LIST,),
        ("rejected", "Meta withheld a marketing message"): (130472, 131049, 131063),
        ("rejected", "the account may not write to this country"): (130497,),
        ("rejected", "the message is not valid"): (100, 131008, 131009, 131051, 135000),
        ("rejected", "the file was refused"): (131052, 131053),
        ("rejected", "the template's values are not valid"): (132000, 132005, 132012),
        ("rejected", NOT_APPROVED): (132001, 132007, 132015, 132016),
        ("connection", "the access token is wrong or has expired"): (0, 190),
        ("connection", "the access token lacks a permission"): (3, 10, 131005, *range(200, 300)),
        ("connection", "Meta has restricted the account"): (368, 131031, 131048, 131064),
        ("connection", "the account needs a working payment method"): (131042,),
        ("connection", "the token does not reach META_PHONE_NUMBER_ID"): (NO_SUCH_NUMBER,),
        ("connection", "the number is not ready for use"): (131037, 131045, 133010),
    },
)


def classify(code: int | None, status: int | None = None) -> Failure:
    # Meta's code is its verdict whatever the status: it throttles with a 400.
    failure = _ERRORS.classify(code, status if code is None else None)
    if code == _RECIPIENT_RATE:
        return replace(failure, retry_after=_RECIPIENT_PAUSE_SECONDS)
    return failure
