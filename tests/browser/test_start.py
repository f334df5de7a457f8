import pytest

pytestmark = pytest.mark.browser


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
    page.clock.fast_forward(10_000)  # for which an error is held back
    page.get_by_text("Chalk could not start").wait_for(timeout=30_000)
