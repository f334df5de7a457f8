import pytest

from tests.helpers import session

pytestmark = [pytest.mark.browser, pytest.mark.slow]


@pytest.mark.parametrize(("languages", "word"), [(["C"], "History"), (["C", "sv"], "Historik")])
def test_a_malformed_language_does_not_stop_the_app(server, phones, languages, word):
    phone = phones()
    phone.page.add_init_script(
        f"Object.defineProperty(Navigator.prototype, 'languages', {{value: {languages}}})"
    )
    phone.open(server.url).sees(f"{word} ")


def test_a_client_that_cannot_start_says_so(server, phones):
    page = phones().page
    page.add_init_script("delete window.WebAssembly")  # as in Safari's Lockdown Mode
    page.clock.install()
    page.goto(server.url)
    page.wait_for_load_state("networkidle")
    page.clock.fast_forward(4_000)  # for which an error is held back
    page.get_by_text("Chalk could not start").wait_for(timeout=30_000)


# Loses what the client sends of these kinds, until the page is reloaded.
LOSING = """{
    const send = WebSocket.prototype.send, lost = sessionStorage.reloaded ? [] : KINDS;
    sessionStorage.reloaded = "yes";
    WebSocket.prototype.send = function (data) {
        if (lost.includes(new Uint8Array(data.buffer ?? data, data.byteOffset)[2])) window.cut = 1;
        else send.call(this, data);
    };
}"""


@pytest.mark.parametrize("kinds", [[5], [3, 4]], ids=["answers", "events"])
def test_a_page_that_is_reloaded_half_way_through_its_start_carries_on(
    server, store, phones, kinds
):
    store(session(""))
    phone = phones()
    phone.page.add_init_script(LOSING.replace("KINDS", str(kinds)))
    phone.page.goto(f"{server.url}#/table/1")
    phone.until("() => window.cut")
    phone.page.reload()
    phone.wake(15_000).tap("Kick: 6", "High to Anna & Cia")
    phone.sees("Anna & Cia: 3.")
