package broker

import (
	"net"
	"strconv"
	"strings"
)

// Reachable returns a listener's address, with loopback in place of "every
// interface", which cannot be dialled everywhere.
func Reachable(listener net.Addr) string {
	if tcp, ok := listener.(*net.TCPAddr); ok && tcp.IP.IsUnspecified() {
		return net.JoinHostPort("127.0.0.1", strconv.Itoa(tcp.Port))
	}
	return listener.String()
}

// Advertised returns a listener's address for other machines. In place of
// "every interface" it has the host of advertise, or else this machine's first
// IPv4 address.
func Advertised(listener net.Addr, advertise string) string {
	if tcp, ok := listener.(*net.TCPAddr); ok && tcp.IP.IsUnspecified() {
		if advertise != "" {
			return net.JoinHostPort(hostOf(advertise), strconv.Itoa(tcp.Port))
		}
		for _, ip := range ownIPs() {
			if ip.IsGlobalUnicast() && ip.To4() != nil {
				return net.JoinHostPort(ip.String(), strconv.Itoa(tcp.Port))
			}
		}
	}
	return Reachable(listener)
}

// hostOf takes a host, or host:port.
func hostOf(address string) string {
	if host, _, err := net.SplitHostPort(address); err == nil {
		return host
	}
	return strings.Trim(address, "[]")
}

func ownIPs() (ips []net.IP) {
	addresses, _ := net.InterfaceAddrs() // A failure is as good as having none.
	for _, address := range addresses {
		if own, ok := address.(*net.IPNet); ok {
			ips = append(ips, own.IP)
		}
	}
	return ips
}
