package e2e

import (
	"bytes"
	"fmt"
	"io"
	"net"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gobwas/ws"
	"github.com/gobwas/ws/wsutil"
	"golang.org/x/sync/errgroup"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/server/cputime"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

// BenchmarkIdlePlayers measures what players who have signed in and do nothing
// cost. Their clients are bare sockets, and are counted too.
func BenchmarkIdlePlayers(b *testing.B) {
	for _, count := range []int{500, 5000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				measureIdle(b, count)
			}
		})
	}
}

func measureIdle(b *testing.B, count int) {
	const span = 5 * time.Second
	rules, err := sim.Load(tanks.Game(), tanks.Game().Files)
	testutil.Check(b, err)
	s, err := server.Start(b.Context(), server.Config{
		Data:       b.TempDir(),
		Listen:     "127.0.0.1:0",
		NATSListen: "127.0.0.1:0",
		Games:      []*sim.Rules{rules},
	})
	testutil.Check(b, err)
	defer s.Close()
	pids := s.Internals().Engine.Actors()
	lobby := pids[slices.IndexFunc(pids, func(pid *actors.PID) bool { return pid.Kind() == "lobby" })]

	memory := memoryInUse()
	messages := lobby.Stats().Received
	busMessages := busMessagesOf(s)
	subscriptions := s.Internals().Conn.NumSubscriptions()
	// They come many at a time, since these clients answer no ping and so have only 20 s.
	sockets := make([]net.Conn, count)
	var arriving errgroup.Group
	arriving.SetLimit(64)
	for i := range sockets {
		arriving.Go(func() (err error) {
			sockets[i], err = signInBare(b, s.URL)
			return err
		})
	}
	testutil.Check(b, arriving.Wait())
	b.ReportMetric(float64(lobby.Stats().Received-messages)/float64(count), "lobby-msgs/sign-in")

	// What a sign-in sets off, such as telling the player's friends, is not the cost of being idle.
	time.Sleep(2 * time.Second)
	b.ReportMetric(float64(busMessagesOf(s)-busMessages)/float64(count), "bus-msgs/sign-in")
	b.ReportMetric(float64(s.Internals().Conn.NumSubscriptions()-subscriptions)/float64(count), "subs/player")

	messages = lobby.Stats().Received
	busMessages = busMessagesOf(s)
	used := cputime.Used()
	time.Sleep(span)
	b.ReportMetric(float64((cputime.Used()-used).Microseconds())/span.Seconds()/float64(count), "cpu-µs/player/s")
	b.ReportMetric(float64(busMessagesOf(s)-busMessages)/span.Seconds(), "bus-msgs/s")
	b.ReportMetric(float64(lobby.Stats().Received-messages)/span.Seconds(), "lobby-msgs/s")
	b.ReportMetric(float64(memoryInUse()-memory)/float64(count)/1024, "KiB/player")
	if online := s.Internals().Engine.Count("player"); online != count {
		b.Fatalf("%d of %d are still online", online, count)
	}
	last := sockets[count-1]
	testutil.Check(b, last.SetReadDeadline(time.Now().Add(100*time.Millisecond)))
	sent, _ := io.Copy(io.Discard, last)
	b.ReportMetric(float64(sent)/span.Seconds(), "B/player/s")
}

func busMessagesOf(s *server.Server) uint64 {
	stats := s.Internals().Conn.Stats()
	return stats.InMsgs + stats.OutMsgs
}

func signInBare(b *testing.B, url string) (net.Conn, error) {
	conn, _, _, err := ws.Dial(b.Context(), strings.Replace(url, "http", "ws", 1)+protocol.Path)
	if err != nil {
		return nil, err
	}
	b.Cleanup(func() { _ = conn.Close() })
	err = wsutil.WriteClientText(conn, []byte(`{"type":"hello","protocol":1}`))
	for text := []byte(nil); err == nil && !bytes.HasPrefix(text, []byte(`{"type":"standing"`)); {
		text, err = wsutil.ReadServerText(conn)
	}
	return conn, err
}

func memoryInUse() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapInuse + stats.StackInuse)
}
