package broker

import (
	"net"
	"strconv"
	"strings"
)

// Reachable returns the address at which this machine can dial a listener. A wildcard address becomes
// loopback, because some systems cannot dial a wildcard.
func Reachable(listener net.Addr) string {
	if tcp, ok := listener.(*net.TCPAddr); ok && tcp.IP.IsUnspecified() {
		return net.JoinHostPort("127.0.0.1", strconv.Itoa(tcp.Port))
	}
	return listener.String()
}

// Advertised returns the address at which other machines can dial a listener. A wildcard address becomes
// the host of advertise or, if that is empty, this machine's first IPv4 address.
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

// hostOf returns the host of an address, which may or may not have a port.
func hostOf(address string) string {
	if host, _, err := net.SplitHostPort(address); err == nil {
		return host
	}
	return strings.Trim(address, "[]")
}

func ownIPs() (ips []net.IP) {
	addresses, _ := net.InterfaceAddrs() // On an error the list is empty.
	for _, address := range addresses {
		if own, ok := address.(*net.IPNet); ok {
			ips = append(ips, own.IP)
		}
	}
	return ips
}
