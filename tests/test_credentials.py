import pytest

from inspect_metacog.credentials import printable, without_credentials


@pytest.mark.parametrize(
    "url",
    [
        "https://me:SECRET@host.test/v1",
        "https://SECRET@host.test/v1",
        "https://me@corp.test:SECRET@host.test/v1",
        "https://me:SECRET/SECRET?SECRET@host.test/v1",
        "https://host.test/v1?user=me@corp.test&key=SECRET",
        "https://me:SECRET@host.test/v1?user=me@corp.test&key=SECRET",
    ],
)
def test_an_address_keeps_its_host_and_loses_its_keys(url):
    assert printable(url) == without_credentials(url) == "https://host.test/v1"


def test_servers_with_an_at_sign_in_their_path_stay_apart():
    urls = [f"https://{host}/run/@lab/v1" for host in ("a.test", "b.test", "b.test:8000")]
    assert [printable(url) for url in urls] == urls
    assert len({without_credentials(url) for url in urls}) == 3


def test_keys_are_told_from_tokens_of_text():
    keys = dict.fromkeys(["api_keys", "bearer", "jwt", "hf_token", "backend_token"], "SECRET")
    settings = {
        "eos_token": "</s>",
        "add_bos_token": False,
        "model_args.eos_token": "</s>",
        "max_tokens": 8,
    }
    assert without_credentials(keys | settings) == settings
