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

func wantStandingChanges(t *testing.T, social *SocialState, want ...string) {
	t.Helper()
	var got []string
	for _, s := range social.TakeStandingChanges() {
		got = append(got, s.Player.ID+" "+s.State+" "+s.Cause)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func wantCode(t *testing.T, err error, code string) {
	t.Helper()
	if rejection, _ := errors.AsType[protocol.Error](err); rejection.Code != code {
		t.Errorf("got %v, want %q", err, code)
	}
}

func TestHowAnInvitationEnds(t *testing.T) {
	heardUntil := func(social *SocialState, now Millis, players ...string) {
		for _, player := range players {
			social.MarkOnline(player, now)
		}
		social.Expire(now)
	}
	for name, c := range map[string]struct {
		end  func(*SocialState)
		want []string
	}{
		"not yet":   {func(social *SocialState) { heardUntil(social, 59_999, "ann", "bob") }, nil},
		"declined":  {func(social *SocialState) { social.Cancel("bob") }, []string{"bob free ", "ann free declined"}},
		"cancelled": {func(social *SocialState) { social.Cancel("ann") }, []string{"ann free ", "bob free cancelled"}},
		"timed out": {
			func(social *SocialState) { heardUntil(social, 60_000, "ann", "bob") },
			[]string{"ann free timeout", "bob free timeout"},
		},
		"offline": {
			func(social *SocialState) { heardUntil(social, 10_000, "ann") },
			[]string{"bob free offline", "ann free offline"},
		},
		"elsewhere": {
			func(social *SocialState) { social.AddBattle(openBattle("quick", 2, 2), []string{"ann"}, 0) },
			[]string{"ann free ", "bob free cancelled"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			social := NewSocialState(hold)
			for range 2 {
				wantCode(t, social.Invite(ann, bob, 0, "tanks", "duel", 0), "")
			}
			wantStandingChanges(t, social, "ann inviting ", "bob invited ")
			c.end(social)
			wantStandingChanges(t, social, c.want...)
		})
	}
}

func TestOnlyFreePlayersInviteOrAreInvited(t *testing.T) {
	social := NewSocialState(hold)
	wantCode(t, social.Invite(ann, ann, 0, "tanks", "duel", 0), protocol.ErrorBadRequest)
	wantCode(t, social.Queue(bob, 0, "tanks", "duel", 0), "")
	social.AddBattle(openBattle("quick", 2, 2), []string{"cyd"}, 0)
	wantCode(t, social.Invite(ann, bob, 0, "tanks", "duel", 0), protocol.ErrorOtherBusy)
	wantCode(t, social.Invite(ann, cyd, 0, "tanks", "duel", 0), protocol.ErrorOtherBusy)
	wantCode(t, social.Invite(bob, ann, 0, "tanks", "duel", 0), protocol.ErrorBusy)
	wantCode(t, social.Invite(cyd, ann, 0, "tanks", "duel", 0), protocol.ErrorInBattle)
	wantStandingChanges(t, social, "bob queued ")
}

func TestAPrivateBattleTakesOnlyThoseWithItsCode(t *testing.T) {
	social := NewSocialState(hold)
	private := openBattle("private", 2, 2)
	firstTeam := 0
	missingTeam := 2
	private.Code = "CODE"
	social.AddBattle(private, nil, 0)
	wantSeat(t, social.Seating, "ann", Seat{})
	social.AddBattle(openBattle("quick", 2, 2), nil, 0)
	wantCode(t, social.EnterPrivate("ann", "", nil, 0), protocol.ErrorNotFound)
	wantCode(t, social.EnterPrivate("ann", "CODE", &missingTeam, 0), protocol.ErrorBadRequest)
	wantCode(t, social.EnterPrivate("ann", "CODE", &firstTeam, 0), "")
	wantCode(t, social.EnterPrivate("bob", "CODE", &firstTeam, 0), protocol.ErrorFull)
	wantCode(t, social.EnterPrivate("bob", "CODE", nil, 0), "")
	wantCode(t, social.EnterPrivate("cyd", "CODE", nil, 0), protocol.ErrorFull)
}

// A loggedState is a SocialState with the log that the lobby actor would keep of it.
type loggedState struct {
	*SocialState
	log     []func(*SocialState)
	battles []string
	now     Millis
}

func (l *loggedState) commit() {
	seats := l.TakeSeatChanges()
	standings := l.TakeStandingChanges()
	l.log = append(l.log, func(social *SocialState) {
		for _, change := range seats {
			social.ApplySeatChange(change, l.now)
		}
		for _, standing := range standings {
			social.SetStanding(standing, l.now)
		}
	})
}

// applyAndLog makes a change that the lobby logs itself, such as listing or removing a battle.
func (l *loggedState) applyAndLog(change func(*SocialState)) {
	l.commit()
	change(l.SocialState)
	l.log = append(l.log, change)
}

func (l *loggedState) start(closed bool, players ...string) {
	battle := openBattle(fmt.Sprint(len(l.log)), 2, 4)
	battle.Closed = closed
	l.battles = append(l.battles, battle.ID)
	l.applyAndLog(func(social *SocialState) { social.AddBattle(battle, nil, 0) })
	l.AddBattle(battle, players, l.now)
}

func (l *loggedState) states(players []string) (states []string) {
	for _, player := range players {
		s := l.Standing(player)
		states = append(states, fmt.Sprint(l.seatOf[player], s.State, s.Other))
	}
	return states
}

func TestNoPlayerIsInTwoStatesOrStuck(t *testing.T) {
	players := []string{"a", "b", "c", "d", "e"}
	rapid.Check(t, func(t *rapid.T) {
		l := &loggedState{SocialState: NewSocialState(hold)}
		one := func(t *rapid.T) protocol.Player {
			return protocol.Player{ID: rapid.SampledFrom(players).Draw(t, "player")}
		}
		t.Repeat(map[string]func(*rapid.T){
			"invite": func(t *rapid.T) { _ = l.Invite(one(t), one(t), 0, "tanks", "duel", l.now) },
			"queue":  func(t *rapid.T) { _ = l.Queue(one(t), 0, "tanks", "duel", l.now) },
			"cancel": func(t *rapid.T) { l.Cancel(one(t).ID) },
			"leave": func(t *rapid.T) {
				id := one(t).ID
				l.Leave(id, l.seatOf[id].Battle)
			},
			"play":   func(t *rapid.T) { l.QuickPlay(one(t).ID, openBattle("", 2, 4), l.now) },
			"create": func(t *rapid.T) { l.start(rapid.Bool().Draw(t, "closed"), one(t).ID) },
			"accept": func(t *rapid.T) {
				if guest := l.Standing(one(t).ID); guest.State == protocol.StateInvited {
					if _, stands := l.Invitation(guest.Other.ID, guest.Player.ID); !stands {
						t.Fatalf("%+v has no invitation", guest)
					}
					l.start(true, guest.Other.ID, guest.Player.ID)
				}
			},
			"match": func(*rapid.T) {
				policy := QueuePolicy{Teams: 2, Seats: 2, BotsAfter: 9000}
				for _, lineup := range policy.Match(l.Tickets("tanks", "duel"), l.now, new(space.Rand)) {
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
				l.applyAndLog(func(social *SocialState) { social.RemoveBattle(id) })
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
				states := map[string]int{}
				for _, seat := range l.HeldSeats() {
					states[seat.Player]++
				}
				for _, s := range l.Waiting() {
					states[s.Player.ID]++
					if s.Other == nil {
						continue
					}
					other := l.Standing(s.Other.ID)
					if other.Other == nil || other.Other.ID != s.Player.ID || other.State == s.State {
						t.Fatalf("%+v waits for %+v", s, other)
					}
				}
				for player, count := range states {
					if count > 1 {
						t.Fatalf("%s is in %d states", player, count)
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
