package e2e

import (
	"crypto/rand"
	"io/fs"
	"path/filepath"
	"testing"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/server/broker"
	"github.com/fogline/fogline/internal/testutil"
)

// streamBytes adds up the files of one stream in a data folder.
func streamBytes(data, stream string) (total int) {
	_ = filepath.WalkDir(data, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || filepath.Base(filepath.Dir(filepath.Dir(path))) != stream {
			return nil // NATS deletes files while it runs.
		}
		if info, err := entry.Info(); err == nil {
			total += int(info.Size())
		}
		return nil
	})
	return total
}

func TestAStorageNodeIsReadyOnlyOnceItHasCaughtUp(t *testing.T) {
	const messages, size = 300, 512 << 10
	d := newDeployment(t)
	configs := d.storageConfigs(func(c *server.Config) { c.Roles = []string{"lobby"} })
	nodes := d.launch(configs...)()
	conn, err := broker.Dial(nodes[0].NATSURL, sharedSecret)
	testutil.Check(d.t, err)
	defer conn.Close()
	js, err := jetstream.New(conn)
	testutil.Check(d.t, err)
	_, err = js.CreateStream(d.ctx, jetstream.StreamConfig{Name: "BACKLOG", Replicas: 3})
	testutil.Check(d.t, err)

	nodes[2].Close()
	message := make([]byte, size)
	_, _ = rand.Read(message)
	for range messages {
		_, err := js.Publish(d.ctx, "BACKLOG", message, jetstream.WithRetryAttempts(100))
		testutil.Check(d.t, err)
	}
	d.start(configs[2])
	if held := streamBytes(configs[2].Data, "BACKLOG"); held < messages*size {
		t.Errorf("the node was ready with %d of %d bytes", held, messages*size)
	}
}
