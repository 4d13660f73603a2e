package lag

import (
	"errors"
	"io"
	"net"
	"os"
	"testing"
	"testing/synctest"
	"time"
)

func send(t *testing.T, c net.Conn, data []byte) {
	t.Helper()
	if _, err := c.Write(data); err != nil {
		t.Fatal(err)
	}
}

// receive returns the next bytes, and how long they took.
func receive(t *testing.T, c net.Conn, n int) ([]byte, time.Duration) {
	t.Helper()
	start, data := time.Now(), make([]byte, n)
	if _, err := io.ReadFull(c, data); err != nil {
		t.Fatal(err)
	}
	return data, time.Since(start)
}

func TestEachWayTakesHalfTheTripAndKeepsOrder(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, server, control := Pipe(Link{RoundTrip: 300 * time.Millisecond, Jitter: 10 * time.Millisecond})
		defer control.Close()
		delays := map[time.Duration]bool{}
		for range 20 {
			for from, to := range map[net.Conn]net.Conn{client: server, server: client} {
				for _, b := range []byte("in order") {
					send(t, from, []byte{b})
				}
				got, took := receive(t, to, 8)
				if string(got) != "in order" || took < 140*time.Millisecond || took > 160*time.Millisecond {
					t.Fatalf("got %q after %v", got, took)
				}
				delays[took] = true
			}
		}
		if len(delays) == 1 {
			t.Error("there was no jitter")
		}
	})
}

func TestOnlyTheWayToTheClientIsNarrow(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, server, control := Pipe(Link{BytesPerSecond: 1000})
		defer control.Close()
		send(t, server, make([]byte, 50_000))
		send(t, client, make([]byte, 50_000))
		_, up := receive(t, server, 50_000)
		if _, down := receive(t, client, 50_000); up != 0 || down != 50*time.Second {
			t.Errorf("took %v up and %v down", up, down)
		}
	})
}

func TestAFreezeHoldsBackBytesAndTheEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, server, control := Pipe(Link{})
		control.Freeze()
		send(t, server, []byte("bye"))
		server.Close()
		_ = client.SetReadDeadline(time.Now().Add(time.Hour))
		if _, err := client.Read(make([]byte, 1)); !errors.Is(err, os.ErrDeadlineExceeded) {
			t.Fatalf("a frozen read gave %v", err)
		}
		_ = client.SetReadDeadline(time.Time{})
		control.Thaw()
		if got, err := io.ReadAll(client); string(got) != "bye" || err != nil {
			t.Errorf("got %q, %v", got, err)
		}
	})
}

func TestProxyCarriesUntilItIsClosed(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	proxy, err := Listen(listener.Addr().String(), Link{})
	if err != nil {
		t.Fatal(err)
	}
	client, err := net.Dial("tcp", proxy.Addr())
	if err != nil {
		t.Fatal(err)
	}
	defer client.Close()
	server, err := listener.Accept()
	if err != nil {
		t.Fatal(err)
	}
	defer server.Close()
	send(t, client, []byte("hello"))
	if got, _ := receive(t, server, 5); string(got) != "hello" {
		t.Errorf("got %q", got)
	}
	proxy.Freeze()
	proxy.Close()
	if _, err := server.Read(make([]byte, 1)); err == nil {
		t.Error("the connection outlived the proxy")
	}
}

func TestProxyWantsALoopbackAddress(t *testing.T) {
	if _, err := Listen("no address", Link{}); err == nil {
		t.Error("it was accepted")
	}
}
