package e2e

import (
	"errors"
	"slices"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

func (n *testNode) dial(options client.Options) *client.Client {
	n.t.Helper()
	c, err := client.Dial(n.ctx, n.URL, options)
	testutil.Check(n.t, err)
	n.t.Cleanup(func() { c.Close() })
	return c
}

// enterLobby connects a new guest, and waits until the lobby reports the player as free.
func (n *testNode) enterLobby(name string) *client.Client {
	n.t.Helper()
	c := n.dial(client.Options{Name: name})
	n.awaitStanding(c, protocol.StateFree)
	return c
}

func idOf(c *client.Client) string { return c.Welcome().Player.ID }

func tokensOf(c *client.Client) client.Options {
	return client.Options{Token: c.Welcome().Token, RefreshToken: c.Welcome().RefreshToken}
}

func byPassword(name, password string, register bool) client.Options {
	return client.Options{Login: &protocol.Login{
		Method:   protocol.MethodPassword,
		Name:     name,
		Password: password,
		Register: register,
	}}
}

// dialAs signs in, and checks that the server takes the client for the player with that id.
func (n *testNode) dialAs(options client.Options, id string) *client.Client {
	n.t.Helper()
	c := n.dial(options)
	if idOf(c) != id {
		n.t.Fatalf("signed in as %+v, want %s", c.Welcome().Player, id)
	}
	return c
}

// reconnect signs a seated player in again, and waits for the battle. It retries, because a full
// gateway waits only briefly for the lobby to confirm the seat.
func (n *testNode) reconnect(c *client.Client) (again *client.Client) {
	n.t.Helper()
	n.until("the player is let back in", func() bool {
		again, _ = client.Dial(n.ctx, n.URL, tokensOf(c))
		return again != nil
	})
	n.t.Cleanup(func() { again.Close() })
	await[protocol.Battle](n, again)
	return again
}

func await[T client.Update](n *testNode, c *client.Client) T {
	n.t.Helper()
	update, err := client.Await[T](n.ctx, c)
	testutil.Check(n.t, err)
	return update
}

func (n *testNode) awaitStanding(c *client.Client, state string) protocol.Standing {
	n.t.Helper()
	for {
		if standing := await[protocol.Standing](n, c); standing.State == state {
			return standing
		}
	}
}

func (n *testNode) awaitRosterOf(c *client.Client, people int) {
	n.t.Helper()
	for len(await[protocol.Roster](n, c).Seats) != people {
		continue
	}
}

func (n *testNode) awaitOccupant(c *client.Client, wanted func(protocol.Occupant) bool) {
	n.t.Helper()
	for !slices.ContainsFunc(await[protocol.Roster](n, c).Seats, wanted) {
		continue
	}
}

func do[R any](n *testNode, c *client.Client, op protocol.Op[R]) R {
	n.t.Helper()
	result, err := client.Do(n.ctx, c, op)
	testutil.Check(n.t, err)
	return result
}

func wantRequestError[R any](n *testNode, c *client.Client, op protocol.Op[R], code string) {
	n.t.Helper()
	if _, err := client.Do(n.ctx, c, op); codeOf(err) != code {
		n.t.Errorf("%+.60v gave %v, want %s", op, err, code)
	}
}

func codeOf(err error) string {
	rejection, _ := errors.AsType[protocol.Error](err)
	return rejection.Code
}

func (n *testNode) wantErrorCode(err error, code string) {
	n.t.Helper()
	if rejection, _ := errors.AsType[protocol.Error](err); rejection.Code != code {
		n.t.Fatalf("got %v, want an error with the code %s", err, code)
	}
}

type parameters = map[string]string

func (n *testNode) play(c *client.Client) protocol.Battle {
	n.t.Helper()
	testutil.Check(n.t, c.Play("", ""))
	return await[protocol.Battle](n, c)
}

func (n *testNode) playMode(c *client.Client, mode string) protocol.Battle {
	n.t.Helper()
	testutil.Check(n.t, c.Play("", mode))
	return await[protocol.Battle](n, c)
}

func (n *testNode) playWith(choice protocol.Play) (*client.Client, protocol.Battle) {
	n.t.Helper()
	c := n.dial(client.Options{NoReconnect: true})
	testutil.Check(n.t, c.PlayWith(choice))
	return c, await[protocol.Battle](n, c)
}

func (n *testNode) leave(c *client.Client) {
	n.t.Helper()
	testutil.Check(n.t, c.Leave())
	await[protocol.Ended](n, c)
}

func (n *testNode) command(c *client.Client, name string) {
	n.t.Helper()
	_, err := c.Command(name)
	testutil.Check(n.t, err)
}

// readViews reads views until done returns true. It fails on a missed tick or a keyframe.
func (n *testNode) readViews(c *client.Client, done func(*client.View) bool) {
	n.t.Helper()
	for last := uint32(0); ; {
		update, err := c.Next(n.ctx)
		testutil.Check(n.t, err)
		switch u := update.(type) {
		case *client.View:
			if last != 0 && (u.Tick != last+1 || u.Keyframe) {
				n.t.Fatalf("after tick %d came %d, keyframe %v", last, u.Tick, u.Keyframe)
			}
			last = u.Tick
			if done(u) {
				return
			}
		case client.Desync, protocol.Ended, protocol.Error:
			n.t.Fatalf("after tick %d came %+v", last, u)
		}
	}
}

// wantInputAcked sends an input, and checks that the battle acknowledges it.
func (n *testNode) wantInputAcked(c *client.Client) {
	n.t.Helper()
	seq, err := c.SetControls(client.Controls{Keys: []string{"forward"}})
	testutil.Check(n.t, err)
	n.readViews(c, func(v *client.View) bool { return v.Ack >= seq })
}

// drivenKind returns the kind that a client drives, from the first view that has one.
func (n *testNode) drivenKind(c *client.Client) string {
	n.t.Helper()
	for {
		view := await[*client.View](n, c)
		i := slices.IndexFunc(view.Objects, func(o client.Object) bool { return o.Get("controls.driven") == 1 })
		if i >= 0 {
			return view.Objects[i].Kind.Name
		}
	}
}

func (n *testNode) untilDriving(c *client.Client, kind string) {
	n.t.Helper()
	n.until("the player drives a "+kind, func() bool { return n.drivenKind(c) == kind })
}

// awaitReward reads until the battle ends, and returns the reward that came first, if any.
func (n *testNode) awaitReward(c *client.Client) (reward protocol.Reward) {
	n.t.Helper()
	for {
		update, err := c.Next(n.ctx)
		testutil.Check(n.t, err)
		switch u := update.(type) {
		case protocol.Reward:
			reward = u
		case protocol.Ended:
			return reward
		}
	}
}
