package broker

import (
	"net"
	"strconv"
)

// Reachable returns a listener's address, with loopback in place of "every
// interface", which cannot be dialled everywhere.
func Reachable(listener net.Addr) string {
	if tcp, ok := listener.(*net.TCPAddr); ok && tcp.IP.IsUnspecified() {
		return net.JoinHostPort("127.0.0.1", strconv.Itoa(tcp.Port))
	}
	return listener.String()
}

// Advertised returns a listener's address for other machines: in place of
// "every interface" it has this machine's first IPv4 address, if there is one.
func Advertised(listener net.Addr) string {
	if tcp, ok := listener.(*net.TCPAddr); ok && tcp.IP.IsUnspecified() {
		addresses, _ := net.InterfaceAddrs() // With none, loopback is all there is.
		for _, address := range addresses {
			if own, ok := address.(*net.IPNet); ok && own.IP.IsGlobalUnicast() && own.IP.To4() != nil {
				return net.JoinHostPort(own.IP.String(), strconv.Itoa(tcp.Port))
			}
		}
	}
	return Reachable(listener)
}
