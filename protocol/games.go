package protocol

import "encoding/json"

// Games replaces the list in [Welcome] when a game's rules have changed. It follows a new
// [Profile]. Request any catalogs again, because they may have changed too.
//
//protocol:to player
type Games struct {
	Games []Game `json:"games"`
}

// Game is a game that can be played.
type Game struct {
	// Name identifies the game in messages.
	Name string `json:"name"`
	// Title is what players see.
	Title string `json:"title"`
	// Modes lists the ways to play. The first is the default.
	Modes []Mode `json:"modes"`
	// Kinds holds, by name, the traits of the modes' vehicles and of the kinds that those refer to,
	// such as their weapons.
	Kinds map[string]json.RawMessage `json:"kinds,omitempty" raw:"traits"`
}

// Mode is one way to play a game.
type Mode struct {
	// Name identifies the mode in messages.
	Name string `json:"name"`
	// Title is what players see.
	Title string `json:"title"`
	// Teams counts the teams that have seats, with the default parameters.
	Teams int `json:"teams"`
	// UnseatedTeams counts further teams, which only the rules control.
	UnseatedTeams int `json:"unseated_teams,omitempty"`
	// Seats counts the seats of all teams, with the default parameters.
	Seats int `json:"seats"`
	// Parameters lists what players may set.
	Parameters []Parameter `json:"parameters,omitempty"`
	// Ranked is set if the mode has a queue and changes ratings.
	Ranked *Ranked `json:"ranked,omitempty"`
	// Tags lists what the players of a match from the queue must agree in.
	Tags []QueueTag `json:"tags,omitempty"`
	// Vehicles names the kinds that a player may ask for.
	Vehicles []string `json:"vehicles,omitempty"`
	// Kit is "optional" if players may bring what they own, and "only" if they must.
	Kit     string  `json:"kit,omitempty" values:"optional only"`
	Absence Absence `json:"absence,omitzero"`
	// Bring is set if players take counted items into the mode's battles.
	Bring *Bring `json:"bring,omitempty"`
}

// Parameter is something that players may set about a battle. Its value is always a string.
type Parameter struct {
	// Name is the parameter's key in [Play].
	Name string `json:"name"`
	// Title is what players see.
	Title string `json:"title"`
	// Type says how to write a value. A time is written as "90s" or "5m".
	Type    string `json:"type" values:"choice number time"`
	Default string `json:"default"`
	// Choices lists the values of a choice.
	Choices []string `json:"choices,omitempty"`
	// Min is the lowest number, or the shortest time in seconds.
	Min int `json:"min,omitempty"`
	// Max is the highest number, or the longest time in seconds.
	Max int `json:"max,omitempty"`
	// PerTeam also allows one value for each team, as in "hard,easy".
	PerTeam bool `json:"per_team,omitempty"`
}

// Ranked holds the settings of a mode's matchmaking queue.
type Ranked struct {
	// WaitMillis is how long a player waits before being considered for a match.
	WaitMillis int64 `json:"wait_ms"`
	// PassMillis is the time between two rounds of matchmaking.
	PassMillis int64 `json:"pass_ms"`
	// BotsAfterMillis is how long a player waits before bots fill the empty seats.
	BotsAfterMillis int64 `json:"bots_after_ms"`
	// Range is how far apart the ratings in a match may be at first.
	Range int32 `json:"range"`
	// Widen is how much Range grows for each second after WaitMillis.
	Widen int32 `json:"widen"`
	// ReadyMillis, unless it is 0, is how long players have to answer a [ReadyCheck].
	ReadyMillis int64 `json:"ready_ms,omitempty"`
	// Backfill is set if the queue may seat a player, unrated, where another has left a running battle.
	Backfill bool `json:"backfill,omitempty"`
}

// Absence says what a mode does about players who disconnect or leave.
type Absence struct {
	// GraceMillis is how long a seat is kept for a disconnected player. If it is 0, the server's
	// setting decides.
	GraceMillis int64 `json:"grace_ms,omitempty"`
	// Units says what happens to an absent player's units after LingerMillis.
	Units string `json:"units" values:"bot idle withdrawn"`
	// LingerMillis is how long an absent player's units stand idle first.
	LingerMillis int64 `json:"linger_ms,omitempty"`
	// Forfeits is set if a player for whom a battle was made loses it by leaving.
	Forfeits bool `json:"forfeits,omitempty"`
	// LapseDays is set for a persistent mode. [Play] leads back to the same seat for at least that
	// many days.
	LapseDays int32 `json:"lapse_days,omitempty"`
}
