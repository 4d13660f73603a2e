package lag

import (
	"fmt"
	"net"
	"net/netip"
)

// Proxy puts a link in front of a TCP server on this machine. Its Control
// acts on all its connections together.
type Proxy struct {
	*Control
	listener net.Listener
}

// Listen starts a proxy on loopback. The target must be a loopback address and
// a port, such as 127.0.0.1:2222.
func Listen(target string, link Link) (*Proxy, error) {
	if parsed, err := netip.ParseAddrPort(target); err != nil || !parsed.Addr().IsLoopback() {
		return nil, fmt.Errorf("cannot proxy to %q: give a loopback address and a port, such as 127.0.0.1:2222", target)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	p := &Proxy{Control: newControl(link), listener: listener}
	p.running.Go(func() {
		for {
			toClient, err := listener.Accept()
			if err != nil {
				return
			}
			p.running.Go(func() { p.connect(toClient, target) })
		}
	})
	return p, nil
}

// connect hangs up on the client if the server cannot be reached.
func (p *Proxy) connect(toClient net.Conn, target string) {
	defer toClient.Close()
	if toServer, err := new(net.Dialer).DialContext(p.closed, "tcp", target); err == nil {
		p.relay(toClient, toServer)
	}
}

// Addr is the address for clients to dial.
func (p *Proxy) Addr() string { return p.listener.Addr().String() }

// Close stops listening, and cuts every connection.
func (p *Proxy) Close() error {
	defer p.Control.Close()
	return p.listener.Close()
}
