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

func invite(social *SocialState, host, guest protocol.Player, now Millis) error {
	return social.Invite(Invitation{Host: host, Guest: guest, Game: "tanks", Mode: "duel"}, now)
}

func queue(social *SocialState, now Millis, players ...protocol.Player) error {
	application := Application{Game: "tanks", Mode: "duel"}
	for _, player := range players {
		application.Add(player, 0)
	}
	return social.Queue(application, now)
}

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
				wantCode(t, invite(social, ann, bob, 0), "")
			}
			wantStandingChanges(t, social, "ann inviting ", "bob invited ")
			c.end(social)
			wantStandingChanges(t, social, c.want...)
		})
	}
}

func TestOnlyFreePlayersInviteOrAreInvited(t *testing.T) {
	social := NewSocialState(hold)
	wantCode(t, invite(social, ann, ann, 0), protocol.ErrorBadRequest)
	wantCode(t, queue(social, 0, bob), "")
	social.AddBattle(openBattle("quick", 2, 2), []string{"cyd"}, 0)
	wantCode(t, invite(social, ann, bob, 0), protocol.ErrorOtherBusy)
	wantCode(t, invite(social, ann, cyd, 0), protocol.ErrorOtherBusy)
	wantCode(t, invite(social, bob, ann, 0), protocol.ErrorBusy)
	wantCode(t, invite(social, cyd, ann, 0), protocol.ErrorInBattle)
	wantStandingChanges(t, social, "bob queued ")
}

func TestAnInvitationMakesNobodyBusy(t *testing.T) {
	private := openBattle("private", 2, 2)
	private.Code = "CODE"
	for name, act := range map[string]func(*SocialState) error{
		"queue":  func(social *SocialState) error { return queue(social, 0, bob) },
		"enter":  func(social *SocialState) error { return social.EnterPrivate("bob", "CODE", nil, 0) },
		"invite": func(social *SocialState) error { return invite(social, bob, protocol.Player{ID: "dan"}, 0) },
	} {
		t.Run(name, func(t *testing.T) {
			social := NewSocialState(hold)
			social.AddBattle(private, nil, 0)
			wantCode(t, invite(social, ann, bob, 0), "")
			wantCode(t, invite(social, cyd, bob, 0), "")
			social.TakeStandingChanges()
			wantCode(t, act(social), "")
			social.standingChanges = social.standingChanges[:3]
			wantStandingChanges(t, social, "bob free ", "ann free declined", "cyd free declined")
		})
	}
}

func TestAGuestIsShownOneInvitationAtATimeAndMayAcceptAny(t *testing.T) {
	social := NewSocialState(hold)
	wantCode(t, invite(social, ann, bob, 0), "")
	wantCode(t, invite(social, cyd, bob, 0), "")
	wantStandingChanges(t, social, "ann inviting ", "bob invited ", "cyd inviting ")
	if _, stands := social.Invitation("cyd", "bob"); !stands {
		t.Error("the second invitation cannot be accepted")
	}
	social.Cancel("bob")
	wantStandingChanges(t, social, "cyd inviting ", "bob invited ", "ann free declined")
	if shown := social.Standing("bob").Other; *shown != cyd {
		t.Errorf("bob is shown %v", shown)
	}
	for i := range maxInLine + 1 {
		wantCode(t, invite(social, protocol.Player{ID: fmt.Sprint(i)}, bob, 0), "")
	}
	if social.Standing("0").State != protocol.StateFree || len(social.inLine["bob"]) != maxInLine {
		t.Errorf("the line is %v", social.inLine)
	}
}

func TestWhoeverFailsAReadyCheckLeavesWithTheirPartyAndTheOthersKeepTheirPlace(t *testing.T) {
	for name, c := range map[string]struct {
		fail func(*SocialState)
		want []string
	}{
		"declines": {func(social *SocialState) { social.Cancel("bob") }, []string{"bob free ", "ann free cancelled"}},
		"is silent": {
			func(social *SocialState) { social.Expire(6000) }, []string{"bob free not_ready", "ann free not_ready"},
		},
		"accepts and goes": {
			func(social *SocialState) {
				social.Disconnect("bob")
				wantCode(t, social.Accept("bob"), "")
				if matches := social.TakeAccepted(); len(matches) > 0 {
					t.Error("the match starts without bob")
				}
				social.Expire(6000)
			},
			[]string{"bob free not_ready", "ann free not_ready"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			social := NewSocialState(hold)
			wantCode(t, queue(social, 0, ann, bob), "")
			wantCode(t, queue(social, 500, cyd), "")
			social.TakeStandingChanges()
			lineup := QueuePolicy{Teams: 2, Seats: 4}.Match(social.Tickets("tanks", "duel"), 1000, new(space.Rand))[0]
			social.StartCheck(Match{Lineup: lineup}, 5000, 1000)
			wantCode(t, errors.Join(social.Accept("ann"), social.Accept("ann"), social.Accept("cyd")), "")
			want := protocol.ReadyCheck{Players: 3, Accepted: 2, LeftMillis: 5000}
			if got := *social.Standing("bob").Ready; got != want || len(social.Tickets("tanks", "duel")) > 0 {
				t.Errorf("bob is shown %+v", got)
			}
			c.fail(social)
			wantStandingChanges(t, social, c.want...)
			if left := social.Tickets("tanks", "duel"); len(left) != 1 || left[0].Since != 500 {
				t.Errorf("the queue has %+v", left)
			}
			wantCode(t, social.Accept("cyd"), protocol.ErrorNotFound)
		})
	}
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
		states = append(states, fmt.Sprint(l.seatOf[player], s.State, s.Other, s.Group, s.InLine, l.inLine[player]))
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
			"invite": func(t *rapid.T) { _ = invite(l.SocialState, one(t), one(t), l.now) },
			"queue":  func(t *rapid.T) { _ = queue(l.SocialState, l.now, one(t)) },
			"queue together": func(t *rapid.T) {
				pair := rapid.Permutation(players).Draw(t, "pair")
				_ = queue(l.SocialState, l.now, protocol.Player{ID: pair[0]}, protocol.Player{ID: pair[1]})
			},
			"rename": func(t *rapid.T) { l.Rename(one(t).ID, fmt.Sprint(len(l.log))) },
			"ready":  func(t *rapid.T) { _ = l.Accept(one(t).ID) },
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
				policy := QueuePolicy{Teams: 2, Seats: 4, BotsAfter: 9000}
				for _, lineup := range policy.Match(l.Tickets("tanks", "duel"), l.now, new(space.Rand)) {
					l.StartCheck(Match{Lineup: lineup}, 8000, l.now)
				}
				for _, match := range l.TakeAccepted() {
					l.start(true, playersOf(match.Lineup)...)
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
					for _, mate := range s.Group {
						if !slices.Equal(l.Standing(mate).Group, s.Group) {
							t.Fatalf("%+v has a ticket without %s", s, mate)
						}
					}
					if s.Other == nil {
						continue
					}
					other := l.Standing(s.Other.ID)
					if s.InLine && other.State == protocol.StateInvited && other.Other.ID != s.Player.ID {
						continue
					}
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
