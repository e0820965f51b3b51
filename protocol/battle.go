package protocol

import "slices"

// Play asks for a seat at once, and is answered by [Battle]. Players who ask for the same game,
// mode and parameters share a battle. Taking a seat cancels any invitation or place in a queue.
//
// Errors: [ErrorUnknownGame], [ErrorUnknownMode], [ErrorBadParameter], [ErrorUnknownVehicle],
// [ErrorInBattle], [ErrorUnavailable].
//
//protocol:from player
type Play struct {
	// Game defaults to the first listed.
	Game string `json:"game,omitempty"`
	// Mode defaults to the game's first.
	Mode string `json:"mode,omitempty"`
	// Parameters sets some of the mode's parameters, by name.
	Parameters map[string]string `json:"parameters,omitempty"`
	// Vehicle is one of the mode's vehicles. It defaults to the equipped one, or else the seat's.
	Vehicle string `json:"vehicle,omitempty"`
}

// Leave gives up the seat, and is answered by [Ended]. Outside a battle it does nothing.
//
//protocol:from player
type Leave struct{}

// Surrender forfeits the battle and waits for the outcome: [Ended] has the result if the surrender
// ends the battle. For a player who has nothing at stake it is the same as [Leave].
//
//protocol:from player
type Surrender struct{}

// Resync asks for a keyframe. Repeat it if none has come within a second.
//
//protocol:from player viewer
type Resync struct{}

// Battle gives the player a seat, and a [Roster] and a keyframe follow. It also comes unasked, such
// as when a player returns to a seat that was kept, or drives through a gate of a [World]. It comes
// again for the same battle if the schema has changed or the ticks were reset. Each time,
// start a new decoder and number input from 1.
//
//protocol:to player
type Battle struct {
	ID string `json:"id"`
	// Epoch rises whenever the battle moves to a new owner.
	Epoch uint32 `json:"epoch"`
	// Seat is the player's, counted from 0.
	Seat int `json:"seat"`
	// Team is the player's, counted from 0.
	Team  int    `json:"team"`
	Scene *Scene `json:"scene"`
}

// Roster lists the seats that people hold or have forfeited. Bots drive the other seats, unless the
// battle has no bots.
//
//protocol:to player viewer
type Roster struct {
	Seats []Occupant `json:"seats"`
}

// RosterChange amends the last [Roster]. The SDKs apply it, and report the whole roster.
//
//protocol:to player
type RosterChange struct {
	// Seats lists the occupants that are new or have changed.
	Seats []Occupant `json:"seats,omitempty"`
	// Freed lists the seats that were given up.
	Freed []int `json:"freed,omitempty"`
}

// Occupant is a person in a seat.
type Occupant struct {
	Seat int `json:"seat"`
	// Player is the player's id, by which to report them. A replay leaves it out.
	Player string `json:"player,omitempty"`
	// Name is chosen by the player, so never show it as markup.
	Name string `json:"name"`
	// ClanTag is the tag of the player's clan, to show beside the name.
	ClanTag string `json:"clan_tag,omitempty"`
	// Away is set while the player is not connected.
	Away bool `json:"away,omitempty"`
	// AtStake is set if the player would forfeit by leaving.
	AtStake bool `json:"at_stake,omitempty"`
	// Forfeited is set once the player has forfeited.
	Forfeited bool `json:"forfeited,omitempty"`
	// Settled is set once the player has their own result, and is out of the battle.
	Settled bool `json:"settled,omitempty"`
}

// Paused says that the battle has stopped ticking, or has resumed. The player keeps the seat.
//
//protocol:to player viewer
type Paused struct {
	// Paused is true while no batches are coming.
	Paused bool   `json:"paused"`
	Reason string `json:"reason,omitempty" enum:"PauseReason"`
	// Message explains the pause to players.
	Message string `json:"message,omitempty"`
}

// The reasons for a pause.
//
//protocol:enum PauseReason
const (
	// PausedOperator means that an operator paused the battle.
	PausedOperator = "operator"
	// PausedStorage means that the battle cannot be saved, and is waiting for storage.
	PausedStorage = "storage"
	// PausedRecovering means that the battle is waiting to resume on another node.
	PausedRecovering = "recovering"
)

// Ended says that the player is out of the battle, and is free to play another.
//
//protocol:to player viewer
type Ended struct {
	// Battle is the battle's id.
	Battle string `json:"battle"`
	Reason string `json:"reason" enum:"EndReason"`
	// Message explains the reason to players.
	Message string `json:"message,omitempty"`
	// Result is set if the battle has one.
	Result *Result `json:"result,omitempty"`
}

// The reasons why a player is out of a battle.
//
//protocol:enum EndReason
const (
	// EndedFinished means that the battle was played to its end.
	EndedFinished = "finished"
	// EndedLeft means that the player left, or stayed away for too long.
	EndedLeft = "left"
	// EndedForfeited means that the player surrendered, and the battle goes on.
	EndedForfeited = "forfeited"
	// EndedSettled means that the player has their own result, in a [Reward], and the battle goes on.
	EndedSettled = "settled"
	// EndedStopped means that an operator or the server called the battle off.
	EndedStopped = "stopped"
	// EndedFailed means that an error on the server ended the battle.
	EndedFailed = "failed"
)

// Result is the outcome of a battle.
type Result struct {
	// Winner is a team, or [Draw] for a draw.
	Winner int `json:"winner"`
	// Tied lists the teams that share a draw, and the others have lost. It is empty if all share it.
	Tied []int `json:"tied,omitempty"`
	// Scores has each team's score.
	Scores []int32 `json:"scores"`
	// Seats has each seat's statistics by name, such as kills and deaths. They are those of whoever
	// holds the seat at the end.
	Seats []map[string]int32 `json:"seats"`
	// Titles lists what seats have earned by their statistics, in a game that gives titles.
	Titles []Title `json:"titles,omitempty"`
	// Explanation tells players what decided the battle if the scores do not show it, as in a tie-break.
	Explanation string `json:"explanation,omitempty"`
}

// Draw is the winner of a battle that no team won.
const Draw = -1

// Forfeited names the statistic in a [Result] that is 1 for a seat whose player gave up, and is
// otherwise absent.
const Forfeited = "forfeited"

// Drew reports whether a team has a share in a draw.
func (r *Result) Drew(team int) bool {
	return r.Winner == Draw && (len(r.Tied) == 0 || slices.Contains(r.Tied, team))
}

// Title is a distinction, good or bad, that a seat has earned in a battle.
type Title struct {
	Seat int `json:"seat"`
	// Name is the title's key in the rules.
	Name string `json:"name"`
	// Title is what players see.
	Title string `json:"title"`
	// Description tells players what the title is given for.
	Description string `json:"description,omitempty"`
}
