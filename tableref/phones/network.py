"""The one address that phones are served on. Finding it sends nothing."""

import os
import socket
from contextlib import suppress
from ipaddress import IPv4Address

import psutil

from referee.errors import BadInput

BIND = "TABLEREF_BIND"
# How the names of containers', virtual machines' and tunnels' interfaces start. No phone is on those.
VIRTUAL = (
    *("br-", "bridge", "docker", "lxc", "podman", "vbox", "veth", "virbr", "virtualbox", "vmnet", "vmware"),
    *("ppp", "tailscale", "tap", "tun", "utun", "wg", "zerotier", "zt"),
)
WIRELESS = ("wl", "wi-fi", "en0")


def own_address() -> str:
    """`$TABLEREF_BIND`, or this machine's address on the network that a phone most likely shares."""
    if chosen := os.environ.get(BIND, "").strip():
        with suppress(ValueError):
            if not IPv4Address(chosen).is_unspecified:
                return chosen
        raise BadInput(f"{BIND}: {chosen} must be one IPv4 address of this computer, such as 192.168.1.20")
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        (name.casefold(), IPv4Address(it.address))
        for name, addresses in psutil.net_if_addrs().items()
        for it in addresses
        if name in up and it.family == socket.AF_INET
    ]
    # An address that the whole internet can reach is used only when it is asked for.
    local = [(name, it) for name, it in found if not (it.is_loopback or it.is_link_local or it.is_global)]
    if not local:
        raise BadInput(
            f"this computer is on no local network: join the phone's Wi-Fi or hotspot, or set {BIND}"
        )
    return str(min(local, key=lambda it: (it[0].startswith(VIRTUAL), not it[0].startswith(WIRELESS)))[1])


def listening_socket(address: str, usual_port: int) -> socket.socket:
    """The usual port, so that a firewall's rule holds from one evening to the next; if it is taken, any."""
    with suppress(OSError):
        return socket.create_server((address, usual_port))
    try:
        return socket.create_server((address, 0))
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        raise BadInput(f"{address}: phones cannot be served on this address: {cause}") from None
