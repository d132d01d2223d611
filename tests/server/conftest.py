import pytest
from serving import serving

from mazeart.server.service import Capacity


@pytest.fixture(scope="package")
def client():
    with serving(Capacity(workers=2, upload_bytes=1_000_000, warm=False)) as client:
        yield client
