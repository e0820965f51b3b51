package matchmaking

import (
	"errors"
	"flag"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/space"
)

// Every run tries the same cases, unless -rapid.seed asks for others.
func init() { _ = flag.Set("rapid.seed", "1") }

var ann, bob, cyd = protocol.Player{ID: "ann"}, protocol.Player{ID: "bob"}, protocol.Player{ID: "cyd"}

func wantNews(t *testing.T, h *SocialState, want ...string) {
	t.Helper()
	var got []string
	for _, s := range h.TakeStandingChanges() {
		got = append(got, s.Player.ID+" "+s.State+" "+s.Cause)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func wantCode(t *testing.T, err error, code string) {
	t.Helper()
	if refusal, _ := errors.AsType[protocol.Error](err); refusal.Code != code {
		t.Errorf("got %v, want %q", err, code)
	}
}

func TestHowAnInvitationEnds(t *testing.T) {
	heardUntil := func(h *SocialState, now Millis, players ...string) {
		for _, player := range players {
			h.MarkOnline(player, now)
		}
		h.Expire(now)
	}
	for name, c := range map[string]struct {
		end  func(*SocialState)
		want []string
	}{
		"not yet":   {func(h *SocialState) { heardUntil(h, 59_999, "ann", "bob") }, nil},
		"declined":  {func(h *SocialState) { h.Cancel("bob") }, []string{"bob free ", "ann free declined"}},
		"cancelled": {func(h *SocialState) { h.Cancel("ann") }, []string{"ann free ", "bob free cancelled"}},
		"timed out": {func(h *SocialState) { heardUntil(h, 60_000, "ann", "bob") }, []string{"ann free timeout", "bob free timeout"}},
		"offline":   {func(h *SocialState) { heardUntil(h, 10_000, "ann") }, []string{"bob free offline", "ann free offline"}},
		"elsewhere": {func(h *SocialState) { h.AddBattle(open("quick", 2, 2), []string{"ann"}, 0) }, []string{"ann free ", "bob free cancelled"}},
	} {
		t.Run(name, func(t *testing.T) {
			h := NewSocialState(hold)
			for range 2 {
				wantCode(t, h.Invite(ann, bob, 0, "tanks", "duel", 0), "")
			}
			wantNews(t, h, "ann inviting ", "bob invited ")
			c.end(h)
			wantNews(t, h, c.want...)
		})
	}
}

func TestOnlyTheFreeInviteOrAreInvited(t *testing.T) {
	h := NewSocialState(hold)
	wantCode(t, h.Invite(ann, ann, 0, "tanks", "duel", 0), protocol.ErrorBadRequest)
	wantCode(t, h.Queue(bob, 0, "tanks", "duel", 0), "")
	h.AddBattle(open("quick", 2, 2), []string{"cyd"}, 0)
	wantCode(t, h.Invite(ann, bob, 0, "tanks", "duel", 0), protocol.ErrorOtherBusy)
	wantCode(t, h.Invite(ann, cyd, 0, "tanks", "duel", 0), protocol.ErrorOtherBusy)
	wantCode(t, h.Invite(bob, ann, 0, "tanks", "duel", 0), protocol.ErrorBusy)
	wantCode(t, h.Invite(cyd, ann, 0, "tanks", "duel", 0), protocol.ErrorInBattle)
	wantNews(t, h, "bob queued ")
}

func TestAPrivateBattleTakesOnlyThoseWithItsCode(t *testing.T) {
	h := NewSocialState(hold)
	private := open("private", 2, 2)
	first := 0
	third := 2
	private.Code = "CODE"
	h.AddBattle(private, nil, 0)
	wantSeat(t, h.Seating, "ann", Seat{})
	h.AddBattle(open("quick", 2, 2), nil, 0)
	wantCode(t, h.EnterPrivate("ann", "", nil, 0), protocol.ErrorNotFound)
	wantCode(t, h.EnterPrivate("ann", "CODE", &third, 0), protocol.ErrorBadRequest)
	wantCode(t, h.EnterPrivate("ann", "CODE", &first, 0), "")
	wantCode(t, h.EnterPrivate("bob", "CODE", &first, 0), protocol.ErrorFull)
	wantCode(t, h.EnterPrivate("bob", "CODE", nil, 0), "")
	wantCode(t, h.EnterPrivate("cyd", "CODE", nil, 0), protocol.ErrorFull)
}

// A loggedHall is a hall with the log that the lobby actor would keep of it.
type loggedHall struct {
	*SocialState
	log     []func(*SocialState)
	battles []string
	now     Millis
}

func (l *loggedHall) commit() {
	seats := l.TakeSeatChanges()
	news := l.TakeStandingChanges()
	l.log = append(l.log, func(h *SocialState) {
		for _, change := range seats {
			h.ApplySeatChange(change, l.now)
		}
		for _, standing := range news {
			h.SetStanding(standing, l.now)
		}
	})
}

func (l *loggedHall) both(change func(*SocialState)) {
	l.commit()
	change(l.SocialState)
	l.log = append(l.log, change)
}

func (l *loggedHall) start(closed bool, players ...string) {
	battle := open(fmt.Sprint(len(l.log)), 2, 4)
	battle.Closed = closed
	l.battles = append(l.battles, battle.ID)
	l.both(func(h *SocialState) { h.AddBattle(battle, nil, 0) })
	l.AddBattle(battle, players, l.now)
}

func (l *loggedHall) states(players []string) (states []string) {
	for _, player := range players {
		s := l.Standing(player)
		states = append(states, fmt.Sprint(l.holders[player], s.State, s.Other))
	}
	return states
}

func TestNobodyIsInTwoPlacesOrStuck(t *testing.T) {
	players := []string{"a", "b", "c", "d", "e"}
	rapid.Check(t, func(t *rapid.T) {
		l := &loggedHall{SocialState: NewSocialState(hold)}
		one := func(t *rapid.T) protocol.Player {
			return protocol.Player{ID: rapid.SampledFrom(players).Draw(t, "player")}
		}
		t.Repeat(map[string]func(*rapid.T){
			"invite": func(t *rapid.T) { _ = l.Invite(one(t), one(t), 0, "tanks", "duel", l.now) },
			"queue":  func(t *rapid.T) { _ = l.Queue(one(t), 0, "tanks", "duel", l.now) },
			"cancel": func(t *rapid.T) { l.Cancel(one(t).ID) },
			"leave":  func(t *rapid.T) { id := one(t).ID; l.Leave(id, l.holders[id].Battle) },
			"play":   func(t *rapid.T) { l.QuickPlay(one(t).ID, open("", 2, 4), l.now) },
			"create": func(t *rapid.T) { l.start(rapid.Bool().Draw(t, "closed"), one(t).ID) },
			"accept": func(t *rapid.T) {
				if guest := l.Standing(one(t).ID); guest.State == protocol.StateInvited {
					if _, stands := l.Invitation(guest.Other.ID, guest.Player.ID); !stands {
						t.Fatalf("%+v has no invitation", guest)
					}
					l.start(true, guest.Other.ID, guest.Player.ID)
				}
			},
			"pass": func(*rapid.T) {
				for _, lineup := range (QueuePolicy{Teams: 2, Seats: 2, BotsAfter: 9000}).Match(l.Tickets("tanks", "duel"), l.now, new(space.Rand)) {
					l.start(true, lineup[0].Player, lineup[1].Player)
				}
			},
			"wait, while some drop": func(t *rapid.T) {
				l.now += 6000
				for _, player := range rapid.SliceOf(rapid.SampledFrom(players)).Draw(t, "heard") {
					l.MarkOnline(player, l.now)
				}
				l.Expire(l.now)
			},
			"end": func(t *rapid.T) {
				id := rapid.SampledFrom(append(l.battles, "none")).Draw(t, "battle")
				l.both(func(h *SocialState) { h.RemoveBattle(id) })
			},
			"commit": func(*rapid.T) { l.commit() },
			"fail over": func(t *rapid.T) {
				l.commit()
				before := l.states(players)
				l.SocialState = NewSocialState(hold)
				for _, record := range l.log {
					record(l.SocialState)
				}
				l.TakeSeatChanges()
				l.TakeStandingChanges()
				if after := l.states(players); !slices.Equal(before, after) {
					t.Fatalf("%q became %q", before, after)
				}
			},
			"": func(t *rapid.T) {
				places := map[string]int{}
				for _, seat := range l.HeldSeats() {
					places[seat.Player]++
				}
				for _, s := range l.Waiting() {
					places[s.Player.ID]++
					if s.Other == nil {
						continue
					}
					if other := l.Standing(s.Other.ID); other.Other == nil || other.Other.ID != s.Player.ID || other.State == s.State {
						t.Fatalf("%+v waits for %+v", s, other)
					}
				}
				for player, count := range places {
					if count > 1 {
						t.Fatalf("%s is in %d places", player, count)
					}
				}
			},
		})
		l.Expire(l.now + offlineAfter)
		if len(l.Waiting()) > 0 {
			t.Fatalf("stuck: %+v", l.Waiting())
		}
	})
}
