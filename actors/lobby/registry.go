package lobby

import (
	"maps"
	"slices"
	"time"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/lobbylog"
)

// A registry is all that the lobby's log stores. It adds every change to the journal.
type registry struct {
	clock   *clock
	journal *journal

	battles   map[string]*battle // by id
	social    *matchmaking.SocialState
	residents *matchmaking.Residents
	zones     map[zoneKey]string // the ids of outer zones
	// unsentStandings lists the changed standings that their players have not been told yet.
	unsentStandings []matchmaking.Standing
}

// A battle is the lobby's record of one battle. Only the embedded listing is stored.
type battle struct {
	lobbylog.ListedBattle
	// lastCommit is the commit that holds the last change that its players and its node must wait for.
	lastCommit uint64
	startedBy  string // the player whose request started it, if any
	search     nodeSearch
	// startZonesAt is when a world's first zone may next have the others started.
	startZonesAt matchmaking.Millis
	// rehearsalCommit is the commit that holds the last notice of its rehearsal.
	rehearsalCommit uint64

	// What its reports say.
	zone          *wire.ZoneReport
	paused        bool
	tooLateToJoin bool
	reconciledAt  matchmaking.Millis
	runningSince  matchmaking.Millis // when it began to run on its present owner

	// The requests that wait for it to start, and to end.
	startReplies pendingReplies
	endReplies   pendingReplies
}

func newRegistry(seatHold time.Duration, clock *clock, journal *journal) *registry {
	social := matchmaking.NewSocialState(matchmaking.Millis(seatHold.Milliseconds()))
	return &registry{
		clock:     clock,
		journal:   journal,
		battles:   map[string]*battle{},
		zones:     map[zoneKey]string{},
		social:    social,
		residents: matchmaking.NewResidents(social.Seating),
	}
}

// battlesInOrder returns the battles by id. Ids are UUIDv7s, so that puts the oldest first.
func (r *registry) battlesInOrder() []*battle {
	battles := make([]*battle, 0, len(r.battles))
	for _, id := range slices.Sorted(maps.Keys(r.battles)) {
		battles = append(battles, r.battles[id])
	}
	return battles
}

// saveBattle lists a battle, or updates its listing, and logs that.
func (r *registry) saveBattle(b *battle) {
	r.collectChanges()
	r.addBattle(b)
	r.journal.add(lobbylog.Change{Battle: new(b.ListedBattle)})
}

// deleteBattle removes a battle's listing, and logs that.
func (r *registry) deleteBattle(b *battle) {
	r.collectChanges()
	r.removeBattle(b.ID)
	r.journal.add(lobbylog.Change{Gone: b.ID})
}

// addBattle is saveBattle without the logging. A quarantined battle has no seats.
func (r *registry) addBattle(b *battle) {
	r.battles[b.ID] = b
	r.indexZone(b)
	if b.Quarantined {
		r.social.RemoveBattle(b.ID)
	} else {
		r.social.AddBattle(b.Battle, nil, r.clock.now())
	}
}

// removeBattle is deleteBattle without the logging.
func (r *registry) removeBattle(id string) {
	b := r.battles[id]
	r.social.RemoveBattle(id)
	delete(r.battles, id)
	if b != nil && b.World() != "" {
		r.forgetZone(b)
	}
}

func (r *registry) seatEntrant(b *battle, entrant matchmaking.Entrant) {
	change := matchmaking.SeatChange{Battle: b.ID, Number: entrant.Seat, Player: entrant.Player}
	r.social.ApplySeatChange(change, r.clock.now())
}

// collectChanges moves the changes that package matchmaking has made into the next commit.
func (r *registry) collectChanges() {
	for _, change := range r.social.TakeSeatChanges() {
		r.journal.add(lobbylog.Change{Seat: &change})
		r.battles[change.Battle].lastCommit = r.journal.nextCommit()
	}
	for _, resident := range r.residents.TakeChanges() {
		r.journal.add(lobbylog.Change{Resident: &resident})
	}
	// Standings come after seats, because replaying a seat change clears the player's standing.
	for _, standing := range r.social.TakeStandingChanges() {
		r.journal.add(lobbylog.ChangeOf(standing))
		r.unsentStandings = append(r.unsentStandings, standing)
	}
}

// latestCommit returns the number of the first commit by which every change so far will be stored.
func (r *registry) latestCommit() uint64 {
	r.collectChanges()
	return r.journal.latestCommit()
}

// sendOnceStored sends a message once every change so far is stored.
func (r *registry) sendOnceStored(subject string, message any) {
	r.journal.sendAfter(r.latestCommit(), subject, message)
}

// eraseHistory removes a deleted player's name from the log, by making the next commit a checkpoint
// that erases all the records before it.
func (r *registry) eraseHistory(deleted string) {
	r.collectChanges()
	// This change does nothing but make sure that there is a next commit.
	r.journal.add(lobbylog.Change{Standing: new(r.social.Standing(deleted))})
	r.journal.eraseOnNextCommit = true
}

// checkpoint returns the changes that would rebuild the registry from nothing.
func (r *registry) checkpoint() (changes []lobbylog.Change) {
	// Quick play fills battles in the order in which they are added.
	for _, b := range r.battlesInOrder() {
		changes = append(changes, lobbylog.Change{Battle: &b.ListedBattle})
	}
	for _, change := range r.social.HeldSeats() {
		changes = append(changes, lobbylog.Change{Seat: &change})
	}
	for _, resident := range r.residents.All() {
		changes = append(changes, lobbylog.Change{Resident: &resident})
	}
	for _, standing := range r.social.Waiting() {
		changes = append(changes, lobbylog.ChangeOf(standing))
	}
	return changes
}

// restore replays the log's records.
func (r *registry) restore(history []*fencedlog.Record) error {
	changes, err := lobbylog.Changes(history)
	if err != nil {
		return err
	}
	for _, change := range changes {
		r.replay(change)
	}
	// The changes that the replay made are in the log already, so they are discarded.
	r.social.TakeSeatChanges()
	r.social.TakeStandingChanges()
	r.residents.TakeChanges()
	return nil
}

func (r *registry) replay(change lobbylog.Change) {
	switch {
	case change.Battle != nil:
		r.addBattle(&battle{ListedBattle: *change.Battle, search: searchFor(change.Battle)})
	case change.Seat != nil:
		r.social.ApplySeatChange(*change.Seat, r.clock.now())
	case change.Resident != nil:
		r.residents.Set(*change.Resident)
	case change.Standing != nil:
		r.social.SetStanding(*change.Standing, r.clock.now())
	case change.Wait != nil:
		r.social.SetStanding(*change.Wait, r.clock.now())
	default:
		r.removeBattle(change.Gone)
	}
}
