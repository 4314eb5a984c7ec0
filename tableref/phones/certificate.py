"""A browser gives its camera only to an HTTPS page, so this machine signs a certificate for itself."""

import ssl
import tempfile
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from ipaddress import IPv4Address
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from vision.home import data_folder

VALID_DAYS = 397  # Within every browser's limit.
SPARE_DAYS = 2  # At both ends, for a phone whose clock is off, and for a long evening.


def tls_context(address: str) -> ssl.SSLContext:
    """The certificate is kept, so that a phone that has accepted it is not warned again."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    path = data_folder() / "phones" / f"{address}.pem"
    with suppress(OSError, ValueError):  # One that is missing or damaged is made again.
        expiry = x509.load_pem_x509_certificate(path.read_bytes()).not_valid_after_utc
        if expiry - datetime.now(UTC) > timedelta(SPARE_DAYS):
            context.load_cert_chain(path)
            return context
    path.parent.mkdir(0o700, parents=True, exist_ok=True)
    # Such a file is its owner's alone from its first byte.
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as draft:
        draft.write(key_and_certificate(address))
    context.load_cert_chain(draft.name)
    Path(draft.name).replace(path)
    return context


def key_and_certificate(address: str) -> bytes:
    key, start = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC) - timedelta(SPARE_DAYS)
    name = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "Table Referee")])
    certificate = (
        x509.CertificateBuilder(
            name, name, key.public_key(), x509.random_serial_number(), start, start + timedelta(VALID_DAYS)
        )
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(IPv4Address(address))]), critical=False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return private + certificate.public_bytes(pem)
