package lobby

import (
	"slices"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/protocol"
)

// An assigner tells players where they belong.
type assigner struct {
	registry *registry
	journal  *journal
	endings  *endings
	parties  *partyRegistry
	// epoch and sent number each wire.Assignment.
	epoch uint32
	sent  uint64
}

// send tells a player their seat or, if they have none, their standing. It says nothing of a seat whose
// battle has not started. For a seat it waits only for that battle's changes to be stored, so that
// players can return to their battles during an outage of storage.
func (a *assigner) send(player string) { a.sendLost(player, nil) }

// sendNotIn is send for a player who believes that they are in a battle in which they have no seat.
func (a *assigner) sendNotIn(player, battle string) {
	if seat, _ := a.registry.social.SeatOf(player); a.registry.isSameWorld(seat.Battle, battle) {
		a.send(player) // They have lost nothing, but have gone through a gate.
		return
	}
	if a.registry.social.IsDismissed(player, battle) {
		a.sendLost(player, &protocol.Ended{Battle: battle, Reason: protocol.EndedSettled})
		return
	}
	a.sendLost(player, a.endings.whyNotIn(battle, player))
}

func (a *assigner) sendLost(player string, lost *protocol.Ended) {
	a.sendStandingChanges()
	seat, seated := a.registry.social.SeatOf(player)
	if !seated {
		standing := a.registry.social.Standing(player).Standing
		a.sendNumbered(a.registry.latestCommit(), player, &wire.Assignment{Standing: standing, Lost: lost})
		return
	}
	// A player who has asked to play would take their old seat for the answer, and lose it a moment later.
	if b := a.registry.battles[seat.Battle]; b.Started && !a.parties.mayLeaveSeat[player] {
		a.sendNumbered(b.lastCommit, player, &wire.Assignment{
			Seat: wire.Seat(seat), Game: b.Game, World: b.World(), Matched: b.Terms.Matched,
			Standing: protocol.Standing{Code: b.Code}, Lost: lost,
		})
	}
}

// sendNoBattle tells a player that they are free, because their battle never started.
func (a *assigner) sendNoBattle(player string) {
	free := protocol.Standing{State: protocol.StateFree, Cause: protocol.CauseNoBattle}
	a.sendNumbered(a.registry.latestCommit(), player, &wire.Assignment{Standing: free})
}

// sendStandingChanges tells players of changes to their standing. It skips those who have been seated
// since, because they are told of the seat instead.
func (a *assigner) sendStandingChanges() {
	commit := a.registry.latestCommit()
	for _, standing := range a.registry.unsentStandings {
		if _, seated := a.registry.social.SeatOf(standing.Player.ID); !seated {
			a.sendNumbered(commit, standing.Player.ID, &wire.Assignment{Standing: standing.Standing})
		}
	}
	a.registry.unsentStandings = nil
	for _, player := range a.registry.social.TakeCheckChanges() {
		if standing := a.registry.social.Standing(player); standing.State == protocol.StateQueued {
			a.sendNumbered(commit, player, &wire.Assignment{Standing: standing.Standing})
		}
	}
}

// sendNumbered gives an assignment its epoch and sequence number, and sends it once a commit is stored.
func (a *assigner) sendNumbered(commit uint64, player string, assignment *wire.Assignment) {
	a.sent++
	assignment.LobbyEpoch = a.epoch
	assignment.Sequence = a.sent
	assignment.Party = a.parties.hint(player)
	a.journal.sendAfter(commit, wire.PlayerSubject(player), assignment)
}

// maxEndings is how many ended battles the lobby remembers.
const maxEndings = 1024

// endings are the last few battles that ended, for the players who were disconnected and missed the end.
type endings struct {
	byBattle map[string]*ending
	order    []string // the keys of byBattle, oldest first
}

// An ending is how a battle ended, and the players whose result that is.
type ending struct {
	protocol.Ended
	players []string
}

func newEndings() *endings { return &endings{byBattle: map[string]*ending{}} }

func (e *endings) has(battle string) bool { return e.byBattle[battle] != nil }

func (e *endings) add(ended protocol.Ended, players []string) {
	e.byBattle[ended.Battle] = &ending{ended, players}
	e.order = append(e.order, ended.Battle)
	if len(e.order) > maxEndings {
		delete(e.byBattle, e.order[0])
		e.order = slices.Delete(e.order, 0, 1)
	}
}

// whyNotIn says why a player has no seat in a battle. It gives the battle's result only to those whose
// result it is, and not to a player who had lost their seat before the end.
func (e *endings) whyNotIn(battle, player string) *protocol.Ended {
	if end := e.byBattle[battle]; end != nil && (end.Result == nil || slices.Contains(end.players, player)) {
		return &end.Ended
	}
	return &protocol.Ended{
		Battle:  battle,
		Reason:  protocol.EndedLeft,
		Message: "your seat was given up, or the battle ended, while you were away",
	}
}
