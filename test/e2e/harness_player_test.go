package e2e

import (
	"errors"
	"slices"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

func (r *rig) dial(options client.Options) *client.Client {
	r.t.Helper()
	c, err := client.Dial(r.ctx, r.URL, options)
	testutil.Check(r.t, err)
	r.t.Cleanup(func() { c.Close() })
	return c
}

// arrive connects a player, and waits until the lobby has called it free.
func (r *rig) arrive(name string) *client.Client {
	r.t.Helper()
	c := r.dial(client.Options{Name: name})
	r.standing(c, protocol.StateFree)
	return c
}

func idOf(c *client.Client) string { return c.Welcome().Player.ID }

func tokensOf(c *client.Client) client.Options {
	return client.Options{Token: c.Welcome().Token, RefreshToken: c.Welcome().RefreshToken}
}

func byPassword(name, password string, register bool) client.Options {
	return client.Options{Login: &protocol.Login{Method: protocol.MethodPassword, Name: name, Password: password, Register: register}}
}

func (r *rig) knows(options client.Options, id string) *client.Client {
	r.t.Helper()
	c := r.dial(options)
	if idOf(c) != id {
		r.t.Fatalf("signed in as %+v, want %s", c.Welcome().Player, id)
	}
	return c
}

// returns is patient, since a gateway gives the lobby only a moment to vouch for a player.
func (r *rig) returns(c *client.Client) (again *client.Client) {
	r.t.Helper()
	r.until("the player is let back in", func() bool {
		again, _ = client.Dial(r.ctx, r.URL, tokensOf(c))
		return again != nil
	})
	r.t.Cleanup(func() { again.Close() })
	await[protocol.Battle](r, again)
	return again
}

func await[T client.Update](r *rig, c *client.Client) T {
	r.t.Helper()
	update, err := client.Await[T](r.ctx, c)
	testutil.Check(r.t, err)
	return update
}

func (r *rig) standing(c *client.Client, state string) protocol.Standing {
	r.t.Helper()
	for {
		if standing := await[protocol.Standing](r, c); standing.State == state {
			return standing
		}
	}
}

func (r *rig) awaitRosterOf(c *client.Client, people int) {
	r.t.Helper()
	for len(await[protocol.Roster](r, c).Seats) != people {
		continue
	}
}

func (r *rig) awaitOccupant(c *client.Client, wanted func(protocol.Occupant) bool) {
	r.t.Helper()
	for !slices.ContainsFunc(await[protocol.Roster](r, c).Seats, wanted) {
		continue
	}
}

func do[R any](r *rig, c *client.Client, op protocol.Op[R]) R {
	r.t.Helper()
	result, err := client.Do(r.ctx, c, op)
	testutil.Check(r.t, err)
	return result
}

func refuse[R any](r *rig, c *client.Client, op protocol.Op[R], code string) {
	r.t.Helper()
	if _, err := client.Do(r.ctx, c, op); codeOf(err) != code {
		r.t.Errorf("%+.60v gave %v, want %s", op, err, code)
	}
}

func codeOf(err error) string {
	refusal, _ := errors.AsType[protocol.Error](err)
	return refusal.Code
}

func (r *rig) wantRefusal(err error, code string) {
	r.t.Helper()
	if refusal, _ := errors.AsType[protocol.Error](err); refusal.Code != code {
		r.t.Fatalf("got %v, want a refusal with the code %s", err, code)
	}
}

type parameters = map[string]string

func (r *rig) play(c *client.Client) protocol.Battle {
	r.t.Helper()
	testutil.Check(r.t, c.Play("", ""))
	return await[protocol.Battle](r, c)
}

func (r *rig) visit(c *client.Client, mode string) protocol.Battle {
	r.t.Helper()
	testutil.Check(r.t, c.Play("", mode))
	return await[protocol.Battle](r, c)
}

func (r *rig) choose(choice protocol.Play) (*client.Client, protocol.Battle) {
	r.t.Helper()
	c := r.dial(client.Options{NoReconnect: true})
	testutil.Check(r.t, c.PlayWith(choice))
	return c, await[protocol.Battle](r, c)
}

func (r *rig) leave(c *client.Client) {
	r.t.Helper()
	testutil.Check(r.t, c.Leave())
	await[protocol.Ended](r, c)
}

func (r *rig) command(c *client.Client, name string) {
	r.t.Helper()
	_, err := c.Command(name)
	testutil.Check(r.t, err)
}

// follow reads views until done is content, and wants every tick, decoded.
func (r *rig) follow(c *client.Client, done func(*client.View) bool) {
	r.t.Helper()
	for last := uint32(0); ; {
		update, err := c.Next(r.ctx)
		testutil.Check(r.t, err)
		switch u := update.(type) {
		case *client.View:
			if last != 0 && (u.Tick != last+1 || u.Keyframe) {
				r.t.Fatalf("after tick %d came %d, keyframe %v", last, u.Tick, u.Keyframe)
			}
			last = u.Tick
			if done(u) {
				return
			}
		case client.Desync, protocol.Ended, protocol.Error:
			r.t.Fatalf("after tick %d came %+v", last, u)
		}
	}
}

// drive checks that the battle takes the client's input.
func (r *rig) drive(c *client.Client) {
	r.t.Helper()
	seq, err := c.SetControls(client.Controls{Keys: []string{"forward"}})
	testutil.Check(r.t, err)
	r.follow(c, func(v *client.View) bool { return v.Ack >= seq })
}

// driven returns the kind that a client drives, from the first view that has one.
func (r *rig) driven(c *client.Client) string {
	r.t.Helper()
	for {
		view := await[*client.View](r, c)
		if i := slices.IndexFunc(view.Objects, func(o client.Object) bool { return o.Get("controls.driven") == 1 }); i >= 0 {
			return view.Objects[i].Kind.Name
		}
	}
}

func (r *rig) untilDriving(c *client.Client, kind string) {
	r.t.Helper()
	r.until("the player drives a "+kind, func() bool { return r.driven(c) == kind })
}

// paidFor returns the reward that comes before the battle's end, if any.
func (r *rig) paidFor(c *client.Client) (reward protocol.Reward) {
	r.t.Helper()
	for {
		update, err := c.Next(r.ctx)
		testutil.Check(r.t, err)
		switch u := update.(type) {
		case protocol.Reward:
			reward = u
		case protocol.Ended:
			return reward
		}
	}
}
