package persistence_test

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/fogline/fogline/internal/server/broker"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/brokertest"
	"github.com/fogline/fogline/persistence"
)

func (s *site) backUp() (path string) {
	s.t.Helper()
	path = filepath.Join(s.t.TempDir(), "backup")
	_, err := persistence.Backup(s.ctx, s.conn, path)
	testutil.Check(s.t, err)
	return path
}

func restoreTo(ctx context.Context, conn *nats.Conn, path string, replace bool) error {
	backup, err := persistence.OpenBackup(path)
	if err != nil {
		return err
	}
	defer backup.Close()
	return persistence.Restore(ctx, conn, backup, replace)
}

func TestABackupGoesFromOneNodeToThreeAndBackWithItsSequences(t *testing.T) {
	t.Parallel()
	one := openSite(t, brokertest.Lone(t).Start())
	three := startThree(t)
	key, err := one.TokenKey(one.ctx)
	testutil.Check(t, err)
	last := one.fill()
	want := one.records(last)
	path := one.backUp()
	if info, err := os.Stat(path); err != nil || info.Mode().Perm() != 0o600 && runtime.GOOS != "windows" {
		t.Errorf("the file is %v, %v", info, err)
	}

	testutil.Check(t, restoreTo(one.ctx, three[0].Connect(), path, false))
	s := openSite(t, three[1])
	s.untilReplicas("s0 current", "s1 current", "s2 current")
	for _, node := range three {
		s.lead(node.Config.Name)
		s.expect(want, last)
	}

	again := brokertest.Lone(t).Start()
	testutil.Check(t, restoreTo(s.ctx, again.Connect(), s.backUp(), false))
	again.Stop()
	for _, s := range []*site{s, openSite(t, again.Start())} {
		s.expect(want, last)
		if got, err := s.TokenKey(s.ctx); err != nil || !bytes.Equal(got, key) {
			t.Errorf("the key became %x, %v", got, err)
		}
		ack, err := s.js.Publish(s.ctx, rawPrefix+"kept", nil, jetstream.WithExpectLastSequencePerSubject(last-1))
		if err != nil || ack.Sequence != last+1 {
			t.Errorf("a fenced append after %d got %+v, %v", last, ack, err)
		}
	}
}

// lossyLink misaddresses the first request to restore a stream, so that NATS never acts on it.
type lossyLink struct {
	net.Conn
	lost atomic.Bool
}

func (l *lossyLink) Dial(network, address string) (_ net.Conn, err error) {
	l.Conn, err = net.Dial(network, address)
	return l, err
}

func (l *lossyLink) Write(data []byte) (int, error) {
	if subject := []byte("$JS.API.STREAM.RESTORE"); bytes.Contains(data, subject) && !l.lost.Swap(true) {
		data = bytes.Replace(data, subject, bytes.ToLower(subject), 1)
	}
	return l.Conn.Write(data)
}

func TestARestoreOutlastsALostRequest(t *testing.T) {
	t.Parallel()
	s := openSite(t, brokertest.Lone(t).Start())
	three := startThree(t)
	last := s.fill()
	var link lossyLink
	conn, err := broker.Dial(three[0].Broker.URL(), three[0].Config.Secret, nats.SetCustomDialer(&link))
	testutil.Check(t, err)
	defer conn.Close()
	testutil.Check(t, restoreTo(s.ctx, conn, s.backUp(), false))
	if !link.lost.Load() {
		t.Fatal("no request was lost")
	}
	openSite(t, three[1]).expect(s.records(last), last)
}

// The writer keeps only its newest record, as a trimmed log keeps its newest
// checkpoint. A copy that a purge overtook would hold none.
func TestABackupIsWholeWhileALogIsWrittenAndTrimmed(t *testing.T) {
	t.Parallel()
	s := openSite(t, brokertest.Lone(t).Start())
	for range 40 {
		s.write("ballast", 100_000)
	}
	s.write("log", 1)
	ctx, stop := context.WithCancel(s.ctx)
	var writing sync.WaitGroup
	held := 0
	writing.Go(func() {
		for ctx.Err() == nil {
			_, err := s.js.Publish(s.ctx, rawPrefix+"log", nil)
			if err == nil {
				err = s.battles.Purge(s.ctx, jetstream.WithPurgeSubject(rawPrefix+"log"), jetstream.WithPurgeKeep(1))
			}
			if errors.Is(err, persistence.ErrBackupRunning) {
				held++
			} else if err != nil {
				t.Error(err)
				return
			}
		}
	})
	defer writing.Wait()
	defer stop()
	paths := []string{s.backUp(), s.backUp(), s.backUp()}
	stop()
	writing.Wait()
	if held == 0 {
		t.Error("no purge met a backup")
	}
	for _, path := range paths {
		target := brokertest.Lone(t).Start()
		testutil.Check(t, restoreTo(s.ctx, target.Connect(), path, false))
		_, err := openSite(t, target).battles.GetLastMsgForSubject(s.ctx, rawPrefix+"log")
		testutil.Check(t, err)
	}
	testutil.Check(t, s.battles.Purge(s.ctx))
}

func TestABadFileIsRefusedWhole(t *testing.T) {
	t.Parallel()
	s := openSite(t, brokertest.Lone(t).Start())
	s.write("kept", 100)
	path := s.backUp()
	good, err := os.ReadFile(path)
	testutil.Check(t, err)
	open := func(data []byte) error {
		testutil.Check(t, os.WriteFile(path, data, 0o600))
		backup, err := persistence.OpenBackup(path)
		if err == nil {
			backup.Close()
		}
		return err
	}
	testutil.Check(t, open(good))
	const version = len("fogline backup\n")
	for i := 0; i < len(good); i += 1 + i/20 {
		flipped := slices.Clone(good)
		flipped[i] ^= 0x80
		want := map[bool]string{true: "not a Fogline backup", false: "damaged or cut short"}[i <= version]
		refused(t, open(good[:i]), want)
		if i == version {
			want = "format 129"
		}
		refused(t, open(flipped), want)
	}
	refused(t, open(good[:len(good)-1]), "cut short")
	refused(t, open(append(slices.Clone(good), 0)), "damaged")

	later := bytes.Replace(good[:len(good)-sha256.Size], []byte("FOGLINE_RULES"), []byte("FOGLINE_LATER"), 1)
	sum := sha256.Sum256(later)
	refused(t, open(append(later, sum[:]...)), `"FOGLINE_LATER", which this build does not know`)
}

func TestAFailedBackupLeavesWhatWasThere(t *testing.T) {
	t.Parallel()
	s := openSite(t, brokertest.Lone(t).Start())
	path := s.backUp()
	before, err := os.ReadFile(path)
	testutil.Check(t, err)
	_, err = persistence.Backup(s.ctx, brokertest.Start(t)(), path)
	refused(t, err, "holds nothing")
	after, err := os.ReadFile(path)
	testutil.Check(t, err)
	if files, _ := os.ReadDir(filepath.Dir(path)); len(files) != 1 || !bytes.Equal(before, after) {
		t.Errorf("left %v, of %d bytes and not %d", files, len(after), len(before))
	}
}

func TestRestoreRefusesStorageThatIsServingOrHoldsData(t *testing.T) {
	t.Parallel()
	node := brokertest.Lone(t).Start()
	s := openSite(t, node)
	s.write("kept", 1)
	path := s.backUp()
	old := s.records(2)
	s.write("kept", 1)
	now := s.records(2)

	refused(t, restoreTo(s.ctx, node.Connect(), path, true), "nodes are serving")
	node.Stop()
	refused(t, restoreTo(s.ctx, node.Start().Connect(), path, false), "--replace")
	openSite(t, node).expect(now, 2)
	node.Stop()
	testutil.Check(t, restoreTo(s.ctx, node.Start().Connect(), path, true))
	openSite(t, node).expect(old, 2)
}

func TestNothingUsesAnInterruptedRestore(t *testing.T) {
	t.Parallel()
	source := openSite(t, brokertest.Lone(t).Start())
	node := brokertest.Lone(t).Start()
	last := source.fill()
	path := source.backUp()
	conn := node.Connect()

	// The file shrinks after it was checked, so the restore fails in its second stream.
	doomed := source.backUp()
	backup, err := persistence.OpenBackup(doomed)
	testutil.Check(t, err)
	defer backup.Close()
	testutil.Check(t, os.Truncate(doomed, 200_000))
	refused(t, persistence.Restore(source.ctx, conn, backup, false), "nothing was replaced")
	node.Stop()
	conn = node.Start().Connect()

	_, err = persistence.Backup(source.ctx, conn, path)
	refused(t, err, "a restore is under way")
	brief, cancel := context.WithTimeout(source.ctx, 350*time.Millisecond)
	defer cancel()
	if _, err = persistence.Open(brief, node.Connect()); err == nil {
		t.Fatal("half a backup was opened")
	}
	testutil.Check(t, restoreTo(source.ctx, conn, path, true))
	openSite(t, node).expect(source.records(last), last)
}
