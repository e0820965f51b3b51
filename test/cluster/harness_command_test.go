//go:build linux && long

package cluster

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/fogline/fogline/internal/testutil"
)

// tryAdmin runs `fogline admin`. Its error has what the command printed on stderr.
func (c *cluster) tryAdmin(args ...string) ([]byte, error) {
	c.note("admin %s", strings.Join(args, " "))
	var stderr strings.Builder
	admin := []string{"admin", "--json", "--nats", strings.Join(c.servers, ",")}
	cmd := command(c.program, append(admin, args...)...)
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		err = fmt.Errorf("admin %s: %w: %s", args[0], err, strings.TrimSpace(stderr.String()))
		c.note("%v", err)
	}
	return out, err
}

// admin runs an admin command that must succeed. It retries only if the machine was too busy.
func (c *cluster) admin(args ...string) (out []byte) {
	c.t.Helper()
	var err error
	c.until("the machine is less busy", func() bool {
		out, err = c.tryAdmin(args...)
		return !tooBusy(err)
	})
	testutil.Check(c.t, err)
	return out
}

// tooBusy reports whether err is one of the two rejections that a starved node is right to give.
func tooBusy(err error) bool {
	if err == nil {
		return false
	}
	text := err.Error()
	return strings.Contains(text, "% of its cores") || strings.Contains(text, "once storage has caught up")
}

// wantAdminError checks that an admin command fails with an error that contains why.
func (c *cluster) wantAdminError(why string, args ...string) {
	c.t.Helper()
	if _, err := c.tryAdmin(args...); err == nil || !strings.Contains(err.Error(), why) {
		c.t.Fatalf("admin %v: got %v, want a rejection with %q", args, err, why)
	}
}

// adminJSON runs an admin command, and decodes what it prints.
func adminJSON[T any](c *cluster, args ...string) (result T) {
	c.t.Helper()
	testutil.Check(c.t, json.Unmarshal(c.admin(args...), &result))
	return result
}

// run runs a command of the program, and returns all that it prints.
func (c *cluster) run(args ...string) (string, error) {
	c.note("%s", strings.Join(args, " "))
	out, err := command(c.program, args...).CombinedOutput()
	c.note("%s", out)
	return string(out), err
}

func (c *cluster) mustRun(args ...string) {
	c.t.Helper()
	if out, err := c.run(args...); err != nil {
		c.t.Fatalf("%v: %v: %s", args, err, out)
	}
}
