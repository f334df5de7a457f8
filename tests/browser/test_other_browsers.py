"""The phone-only site in Firefox and WebKit, where their drivers and a display are to be had."""

import os
import shutil
import time

import pytest
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.driver import SETTLING, SHOTS, chalk
from tests.browser.host import Host

pytestmark = [pytest.mark.browser, pytest.mark.packaging, pytest.mark.slow]

MIDDLE = """const box = [...document.querySelectorAll('[role=button]')].find(
    key => (key.ariaLabel ?? key.textContent).startsWith(arguments[0]))?.getBoundingClientRect();
return box && [box.x + box.width / 2, box.y + box.height / 2].map(Math.round)"""
HEARD = """return [...document.querySelectorAll('flt-semantics-host *')].some(
    node => (node.ariaLabel ?? node.textContent).includes(arguments[0]))"""


@pytest.fixture(params=["geckodriver", "WebKitWebDriver"])
def browser(request):
    driver = shutil.which(request.param)
    if not (driver and os.environ.get("DISPLAY")):
        pytest.skip(f"needs {request.param} and a display")
    if request.param == "geckodriver":
        opened = webdriver.Firefox(service=webdriver.FirefoxService(driver))
    else:
        opened = webdriver.WebKitGTK(service=webdriver.WebKitGTKService(driver))
    opened.set_window_size(450, 930)
    yield opened
    opened.quit()


def until(browser, script, *arguments):
    return WebDriverWait(browser, 90, 0.2).until(
        lambda _: browser.execute_script(script, *arguments)
    )


def visit(browser, url):
    browser.get("about:blank")
    browser.get(url)
    until(browser, "return !document.querySelector('#splash')")
    browser.execute_script("document.querySelector('flt-semantics-placeholder').click()")


def tap(browser, *names):
    for name in names:
        hand = ActionBuilder(browser)
        hand.pointer_action.move_to_location(*until(browser, MIDDLE, name)).click()
        hand.perform()
        time.sleep(3 * SETTLING)


def test_both_games_are_played_offline_and_kept(browser, tmp_path):
    chalk("site", str(tmp_path / "club"))
    host = Host(tmp_path)
    visit(browser, f"{host.url}club/")
    host.stop()
    tap(browser, "All Fours", "Start with four", "Turn up the 6 of hearts", "Menu", "Quick")
    tap(browser, "High to West", "Menu")
    browser.back()
    assert until(browser, HEARD, "South & North: 2.")

    visit(browser, f"{host.url}club/")
    assert until(browser, HEARD, "West & East: 1.")
    tap(browser, "Back", "Newmarket", "Start with four", "Begin", "jack of clubs", "West:", "East:")
    tap(browser, "1 card left", "2 cards left", "3 cards left")

    visit(browser, f"{host.url}club/")
    assert until(browser, HEARD, "West: 48 chips")
    SHOTS.mkdir(parents=True, exist_ok=True)
    browser.save_screenshot(SHOTS / f"site-{browser.name}.png")
