package storage_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fogline/fogline/internal/clan"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/streams"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/test/simulation/scheduler"
	"github.com/fogline/fogline/test/simulation/storage"
)

// A clanAudit checks the rules of clans each time that one is stored.
type clanAudit struct {
	*world
	// clans has the last stored state of each clan that was ever founded, in the order of founding.
	clans []*clan.Clan
	// erased has the players whose deletion is known to be complete.
	erased     []string
	violations []string
}

func auditClans(w *world) *clanAudit {
	a := &clanAudit{world: w}
	w.storage.Watch(func(stored storage.Stored) {
		name, isClan := strings.CutPrefix(stored.Subject, streams.Accounts.Prefix()+"clan.")
		if isClan {
			log := fencedlog.New(w.storage.InspectStream(streams.Accounts), "clan."+strings.TrimSuffix(name, ".log"))
			c, _, err := fencedlog.LastValue[clan.Clan](w.t.Context(), log)
			testutil.Check(w.t, err)
			a.record(&c)
		}
	})
	return a
}

func (a *clanAudit) record(c *clan.Clan) {
	a.require(len(c.Members) <= protocol.MaxClanMembers, "%s has %d members", c.Name, len(c.Members))
	leaders := 0
	for _, member := range c.Members {
		a.require(!slices.Contains(a.erased, member.Player), "%s has a deleted member", c.Name)
		if member.Role == protocol.RoleLeader {
			leaders++
		}
	}
	a.require(leaders == 1 || !c.Exists(), "%s has %d leaders", c.Name, leaders)
	for _, other := range a.living() {
		if other.ID != c.ID && c.Exists() {
			a.require(!slices.ContainsFunc(c.MemberIDs(), other.Has), "%s and %s share a member", c.Name, other.Name)
			a.require(!strings.EqualFold(c.Name, other.Name), "two clans are called %s", c.Name)
			a.require(!strings.EqualFold(c.Tag, other.Tag), "two clans have the tag %s", c.Tag)
		}
	}
	if i := slices.IndexFunc(a.clans, func(old *clan.Clan) bool { return old.ID == c.ID }); i >= 0 {
		a.clans[i] = c
	} else if c.Exists() {
		a.clans = append(a.clans, c)
	}
}

func (a *clanAudit) require(holds bool, format string, args ...any) {
	if !holds {
		a.violations = append(a.violations, fmt.Sprintf(format, args...))
	}
}

func (a *clanAudit) living() []*clan.Clan {
	return slices.DeleteFunc(slices.Clone(a.clans), func(c *clan.Clan) bool { return !c.Exists() })
}

// finish does the lobby's background work, and checks that nothing is lost or left over.
func (a *clanAudit) finish(ctx context.Context, store *persistence.Store) {
	for {
		player := testutil.Must(store.Accounts.UnfinishedErasure(ctx, 0))
		if player == "" {
			break
		}
		testutil.Check(a.t, store.Accounts.Erase(ctx, player))
		a.erased = append(a.erased, player)
	}
	for testutil.Must(store.Clans.ClearOldest(ctx, 0)) {
		continue
	}
	for _, c := range a.clans {
		if !c.Exists() {
			a.require(c.Name == "", "the disbanded %s was never cleared", c.Name)
			continue
		}
		isIt := func(found *clan.Clan) bool { return found != nil && found.ID == c.ID }
		a.require(isIt(testutil.Must(store.Clans.Named(ctx, c.Name))), "%s has lost its name", c.Name)
		found := testutil.Must(store.Clans.Search(ctx, c.Name[:3]))
		a.require(slices.ContainsFunc(found, isIt), "a search does not find %s", c.Name)
		for _, player := range c.MemberIDs() {
			a.require(!slices.Contains(a.erased, player), "%s still has a deleted member", c.Name)
			a.require(isIt(testutil.Must(store.Clans.Of(ctx, player))), "a member of %s does not know it", c.Name)
		}
	}
}

func (a *clanAudit) report() {
	for _, violation := range a.violations {
		a.t.Error(violation)
	}
}

// answered reports whether a change was made. Besides a fault, a rule may have rejected it.
func answered(ctx context.Context, t *testing.T, err error) bool {
	t.Helper()
	_, rejected := errors.AsType[protocol.Error](err)
	return !rejected && succeeded(ctx, t, err)
}

// crowd returns work that does some work several times at once, so that changes race within a node too.
func crowd(work func(context.Context, *persistence.Store)) func(context.Context, *persistence.Store) {
	return func(ctx context.Context, store *persistence.Store) {
		_ = platform.ForEach(ctx, make([]int, 3), 3, func(int, int) error { // It cannot fail.
			work(ctx, store)
			return nil
		})
	}
}

func pick[T any](w *world, choices ...T) T { return choices[w.Rand.IntN(len(choices))] }

// churn has a few players found, join, leave and rename a few clans, and deletes some of the players.
func (a *clanAudit) churn() {
	players := make([]string, 5)
	a.storm(crowd(func(ctx context.Context, store *persistence.Store) {
		slot := a.Rand.IntN(len(players))
		if players[slot] == "" {
			players[slot] = platform.Of(ctx).NewID()
		}
		player := players[slot]
		if a.Chance(0.95) {
			answered(ctx, a.t, a.changeClan(ctx, store, player))
			return
		}
		// The player stays in the slot for a while, so that joins race with the deletion and follow it.
		a.After(time.Second, func() { players[slot] = "" })
		if store.Accounts.Erase(ctx, player) == nil {
			a.erased = append(a.erased, player)
			for _, c := range a.clans {
				a.require(!c.Has(player), "%s keeps a deleted member", c.Name)
			}
		}
	}))
	a.afterwards(a.finish)
}

func (a *clanAudit) changeClan(ctx context.Context, store *persistence.Store, player string) (err error) {
	name := pick(a.world, "Wolves", "WOLVES", "Bears", "Crows")
	tag := pick(a.world, "AA", "aa", "BB", "CC")
	living := a.living()
	if len(living) == 0 || a.Chance(0.2) {
		_, err = store.Clans.Create(ctx, player, name, tag, a.Chance(0.7))
		return err
	}
	c := pick(a.world, living...)
	switch choice := a.Rand.IntN(20); {
	case choice < 8:
		_, err = store.Clans.Join(ctx, c.ID, player)
	case choice < 12:
		_, err = store.Clans.Invite(ctx, c.ID, c.Ranked()[0].Player, player)
	case choice < 17:
		_, err = store.Clans.Leave(ctx, c.ID, player)
	case choice < 18:
		_, err = store.Clans.Promote(ctx, c.ID, clan.Operator, player, pick(a.world, "officer", "leader"))
	case choice < 19:
		_, err = store.Clans.Rename(ctx, c.ID, name, tag)
	default:
		_, err = store.Clans.Disband(ctx, c.ID, clan.Operator)
	}
	return err
}

func TestNoPlayerNameOrTagIsInTwoClans(t *testing.T) {
	forEachSeed(t, func(t *testing.T, w *world) {
		a := auditClans(w)
		a.churn()
		a.report()
		if len(a.clans) == 0 {
			t.Error("no clan was founded")
		}
	})
}

func TestAnUnfencedClaimIsCaught(t *testing.T) {
	t.Parallel()
	for seed := range uint64(20) {
		a := auditClans(newWorld(t, seed))
		a.storage.Tamper = func(request *storage.Append) {
			if strings.Contains(request.Subject, ".clanmember.") {
				request.Condition = streams.Condition{}
			}
		}
		a.churn()
		if slices.ContainsFunc(a.violations, func(text string) bool { return strings.Contains(text, "share a") }) {
			return
		}
	}
	t.Error("nobody was found in two clans")
}

// foundWith returns the id of an open clan with some members.
func (a *clanAudit) foundWith(members int) (id string) {
	a.afterwards(func(ctx context.Context, store *persistence.Store) {
		id = testutil.Must(store.Clans.Create(ctx, platform.Of(ctx).NewID(), "Wolves", "WLF", true)).ID
		for range members - 1 {
			testutil.Must(store.Clans.Join(ctx, id, platform.Of(ctx).NewID()))
		}
	})
	return id
}

func TestRacingJoinsNeverOverfillAClan(t *testing.T) {
	forEachSeed(t, func(t *testing.T, w *world) {
		a := auditClans(w)
		id := a.foundWith(protocol.MaxClanMembers - 1)
		var joined, removed []string
		refusals := 0
		race := crowd(func(ctx context.Context, store *persistence.Store) {
			if w.Chance(0.2) {
				player := a.clans[0].Members[1].Player
				removed = append(removed, player)
				_, err := store.Clans.Remove(ctx, id, clan.Operator, player)
				answered(ctx, t, err)
				return
			}
			player := platform.Of(ctx).NewID()
			_, err := store.Clans.Join(ctx, id, player)
			if rejection, _ := errors.AsType[protocol.Error](err); rejection.Code == protocol.ErrorFull {
				refusals++
			} else if succeeded(ctx, t, err) {
				joined = append(joined, player)
			}
		})
		w.storm(func(ctx context.Context, store *persistence.Store) {
			// A full clan is slow to decode, so the nodes race only in bursts.
			if w.Elapsed()%(4*time.Second) < time.Second/2 {
				race(ctx, store)
			}
		})
		for _, player := range joined {
			a.require(a.clans[0].Has(player) || slices.Contains(removed, player), "a join was lost")
		}
		a.require(refusals > 0, "the clan was never full")
		a.report()
	})
}

func TestAClanWhoseLeaderIsDeletedGetsAnother(t *testing.T) {
	forEachSeed(t, func(t *testing.T, w *world) {
		a := auditClans(w)
		a.foundWith(40)
		founding := a.clans[0].MemberIDs()
		w.storm(func(ctx context.Context, store *persistence.Store) {
			if c := a.clans[0]; len(c.Members) > 10 {
				// It may fail in any way, since it is finished below.
				_ = store.Accounts.Erase(ctx, c.Ranked()[0].Player)
			}
		})
		w.afterwards(func(ctx context.Context, store *persistence.Store) {
			a.finish(ctx, store)
			survivors := slices.DeleteFunc(slices.Clone(founding), func(player string) bool {
				return testutil.Must(store.Accounts.Ledger(player).Account(ctx)).Deleted
			})
			a.require(len(survivors) < len(founding), "nobody was deleted")
			a.require(slices.Equal(a.clans[0].MemberIDs(), survivors), "the members are not the survivors")
			a.require(a.clans[0].RoleOf(survivors[0]) == protocol.RoleLeader, "the first survivor does not lead")
			_, err := store.Clans.Join(ctx, a.clans[0].ID, founding[0])
			a.require(errors.Is(err, accounts.ErrDeleted), "a deleted player's join gave %v", err)
		})
		a.report()
	})
}

func TestASearchFindsAnyClanInAFewReads(t *testing.T) {
	t.Parallel()
	const count, mostReads = 250, 50
	w := newWorld(t, 1)
	w.afterwards(func(ctx context.Context, store *persistence.Store) {
		for i := range count {
			name := fmt.Sprintf("Iron %dx Wolves", i)
			testutil.Must(store.Clans.Create(ctx, platform.Of(ctx).NewID(), name, fmt.Sprint("W", i), true))
		}
		reads := 0
		w.storage.Reachable = func(*scheduler.Process) (request, reply bool) {
			reads++ // This is asked once for the request, and once for its reply.
			return true, true
		}
		search := func(query string) []*clan.Clan {
			reads = 0
			found := testutil.Must(store.Clans.Search(ctx, query))
			if reads == 0 || reads > 2*mostReads {
				t.Errorf("%q takes %d reads", query, reads/2)
			}
			return found
		}
		for i := 0; i < count; i += 19 {
			for _, query := range []string{"IRON %dx", "%dx wo", "w%d"} {
				query = fmt.Sprintf(query, i)
				if found := search(query); len(found) == 0 || found[0].Tag != fmt.Sprint("W", i) {
					t.Errorf("%q finds %v", query, found)
				}
			}
		}
		for query, want := range map[string]int{"": 20, "wol": 20, "iron": 20, "iron 24": 11, "olves": 0} {
			if found := search(query); len(found) != want {
				t.Errorf("%q finds %d clans, want %d", query, len(found), want)
			}
		}
	})
}
