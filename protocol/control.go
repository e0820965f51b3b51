package protocol

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

// Message is a control message, sent as one JSON object in a text frame.
type Message interface {
	messageType() string
}

// Hello is a client's first message.
type Hello struct {
	Protocol int `json:"protocol"`
	// Login goes before the tokens, which are those last given. With neither, the client is a new guest.
	Login        *Login `json:"login,omitempty"`
	Token        string `json:"token,omitempty"`
	RefreshToken string `json:"refresh_token,omitempty"`
	// Name is for an account that this Hello makes.
	Name string `json:"name,omitempty"`
	// Battle is the one that a reconnecting client was in. It then gets a Battle or an Ended.
	Battle string `json:"battle,omitempty"`
	// Responsive promises that the client answers websocket pings at once, as a browser does.
	// The gateway then checks that it is still there before it joins a matched battle.
	Responsive bool `json:"responsive,omitempty"`
}

// Play asks for a seat at once. An empty game or mode means the first listed.
type Play struct {
	Game string `json:"game,omitempty"`
	Mode string `json:"mode,omitempty"`
	// Parameters sets some of the mode's, by name. Players who ask for the same share a battle.
	Parameters map[string]string `json:"parameters,omitempty"`
	// Vehicle is one of the mode's. Without one, the seat keeps what it has.
	Vehicle string `json:"vehicle,omitempty"`
}

// Leave gives up the seat.
type Leave struct{}

// Resync asks for a keyframe.
type Resync struct{}

// Ping asks for a Pong with the same ID.
type Ping struct {
	ID uint32 `json:"id"`
}

// Pong answers a Ping.
type Pong struct {
	ID uint32 `json:"id"`
}

// Welcome answers a Hello.
type Welcome struct {
	Protocol     int    `json:"protocol"`
	Version      string `json:"version"`
	Player       Player `json:"player"`
	Token        string `json:"token"`
	RefreshToken string `json:"refresh_token"`
	Games        []Game `json:"games"`
	// Gateways is as in the message of that name.
	Gateways []string `json:"gateways,omitempty"`
	// Page identifies the browser client that this gateway serves.
	Page string `json:"page,omitempty"`
}

// Gateways lists where the client may reconnect, as http or https URLs, least loaded first.
type Gateways struct {
	URLs []string `json:"urls"`
}

// Paused says that the battle has stopped ticking, or ticks again. The seat is kept.
type Paused struct {
	Paused  bool   `json:"paused"`
	Reason  string `json:"reason,omitempty"`
	Message string `json:"message,omitempty"`
}

// Reasons in a Paused.
const (
	PausedOperator   = "operator"
	PausedStorage    = "storage"
	PausedRecovering = "recovering"
)

// Announcement is an operator's text for the player.
type Announcement struct {
	Message string `json:"message"`
}

// Player names whoever signed in.
type Player struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Game is a game that can be played, with its default mode first.
type Game struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	Modes []Mode `json:"modes"`
	// Kinds holds the traits of the modes' vehicles, and of the kinds that those name, such as their weapons.
	Kinds map[string]json.RawMessage `json:"kinds,omitempty"`
}

// Mode is one way to play a game.
type Mode struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	// Teams and Seats are as the parameters' defaults make them.
	Teams         int         `json:"teams"`
	UnseatedTeams int         `json:"unseated_teams,omitempty"`
	Seats         int         `json:"seats"`
	Parameters    []Parameter `json:"parameters,omitempty"`
	// Ranked is set for a mode that has a queue, and changes ratings.
	Ranked *Ranked `json:"ranked,omitempty"`
	// Vehicles names the kinds that a player may ask for.
	Vehicles []string `json:"vehicles,omitempty"`
	// Kit is "optional" if players bring what they own, and "only" if they may choose nothing else.
	Kit     string  `json:"kit,omitempty"`
	Absence Absence `json:"absence,omitzero"`
}

// Parameter is something that players may set about a battle. Its value is always text.
type Parameter struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	// Type is "choice", "number", or "time", whose values are such as "90s" and "5m".
	Type    string   `json:"type"`
	Default string   `json:"default"`
	Choices []string `json:"choices,omitempty"`
	// Min and Max bound a number, or a time in seconds.
	Min int `json:"min,omitempty"`
	Max int `json:"max,omitempty"`
	// PerTeam allows a value for each team, with commas between.
	PerTeam bool `json:"per_team,omitempty"`
}

// Battle seats the player. A keyframe follows.
type Battle struct {
	ID    string `json:"id"`
	Epoch uint32 `json:"epoch"`
	Seat  int    `json:"seat"`
	Team  int    `json:"team"`
	Scene *Scene `json:"scene"`
}

// Roster lists the seats that people hold. Bots drive the others.
type Roster struct {
	Seats []Occupant `json:"seats"`
}

// RosterChange amends the last Roster. The SDKs apply it, and hand on the whole.
type RosterChange struct {
	// Seats are new or changed, and Freed are no longer held.
	Seats []Occupant `json:"seats,omitempty"`
	Freed []int      `json:"freed,omitempty"`
}

// Occupant is a person in a seat.
type Occupant struct {
	Seat int    `json:"seat"`
	Name string `json:"name"`
	// Away is set while they are not connected.
	Away bool `json:"away,omitempty"`
	// AtStake is set if they forfeit by going, and Forfeited once they have.
	AtStake   bool `json:"at_stake,omitempty"`
	Forfeited bool `json:"forfeited,omitempty"`
}

// Ended says that the player is no longer in the battle.
type Ended struct {
	Battle  string  `json:"battle"`
	Reason  string  `json:"reason"`
	Message string  `json:"message,omitempty"`
	Result  *Result `json:"result,omitempty"`
}

// Reasons in an Ended.
const (
	EndedFinished = "finished"
	EndedLeft     = "left"
	EndedStopped  = "stopped"
	EndedFailed   = "failed"
)

// Result is how a battle came out.
type Result struct {
	// Winner is a team, or Draw.
	Winner int `json:"winner"`
	// Tied lists the teams that share a draw. The others have lost. It is empty if all teams share it.
	Tied   []int   `json:"tied,omitempty"`
	Scores []int32 `json:"scores"`
	// Seats holds each seat's statistics by name, such as kills and deaths.
	Seats []map[string]int32 `json:"seats"`
	// Titles are what seats have earned by their statistics, in a game that gives any.
	Titles []Title `json:"titles,omitempty"`
	// Explanation tells players what decided the battle, where the scores do not show it.
	Explanation string `json:"explanation,omitempty"`
}

// Drew reports whether a team has a share in a draw.
func (r *Result) Drew(team int) bool {
	return r.Winner == Draw && (len(r.Tied) == 0 || slices.Contains(r.Tied, team))
}

// Title is an honour, or a disgrace, that a seat has earned in a battle.
type Title struct {
	Seat int `json:"seat"`
	// Name is its key in the rules. Title and Description are for players.
	Name        string `json:"name"`
	Title       string `json:"title"`
	Description string `json:"description,omitempty"`
}

// Draw is the Winner of a battle that no team won.
const Draw = -1

// Error refuses a request. The socket stays open, unless it is the player who is refused.
type Error struct {
	Code    string `json:"code"`
	Message string `json:"message"`
	// RetryAfter is the seconds until a rate limit or a ban ends, if that is known.
	RetryAfter int64 `json:"retry_after,omitempty"`
}

// Codes in an Error.
const (
	ErrorUnknownMessage = "unknown_message"
	ErrorUnknownGame    = "unknown_game"
	ErrorUnknownMode    = "unknown_mode"
	ErrorBadParameter   = "bad_parameter"
	ErrorUnknownVehicle = "unknown_vehicle"
	ErrorInBattle       = "in_battle"
	ErrorUnavailable    = "unavailable"
)

func (e Error) Error() string { return e.Message }

// Unknown is a well-formed message of a type from a later release.
type Unknown struct {
	Type string `json:"-"`
}

func (Hello) messageType() string        { return "hello" }
func (Play) messageType() string         { return "play" }
func (Leave) messageType() string        { return "leave" }
func (Resync) messageType() string       { return "resync" }
func (Ping) messageType() string         { return "ping" }
func (Pong) messageType() string         { return "pong" }
func (Welcome) messageType() string      { return "welcome" }
func (Battle) messageType() string       { return "battle" }
func (Roster) messageType() string       { return "roster" }
func (RosterChange) messageType() string { return "roster_change" }
func (Ended) messageType() string        { return "ended" }
func (Error) messageType() string        { return "error" }
func (Gateways) messageType() string     { return "gateways" }
func (Paused) messageType() string       { return "paused" }
func (Announcement) messageType() string { return "announcement" }
func (u Unknown) messageType() string    { return u.Type }

var parsers = map[string]func([]byte) (Message, error){
	"hello":         parseAs[Hello],
	"play":          parseAs[Play],
	"leave":         parseAs[Leave],
	"surrender":     parseAs[Surrender],
	"resync":        parseAs[Resync],
	"ping":          parseAs[Ping],
	"pong":          parseAs[Pong],
	"welcome":       parseAs[Welcome],
	"battle":        parseAs[Battle],
	"roster":        parseAs[Roster],
	"roster_change": parseAs[RosterChange],
	"ended":         parseAs[Ended],
	"error":         parseAs[Error],
	"gateways":      parseAs[Gateways],
	"games":         parseAs[Games],
	"paused":        parseAs[Paused],
	"announcement":  parseAs[Announcement],
	"tokens":        parseAs[Tokens],
	"request":       parseAs[Request],
	"reply":         parseAs[Reply],
	"profile":       parseAs[Profile],
	"standing":      parseAs[Standing],
	"friends":       parseAs[Friends],
	"chat":          parseAs[Chat],
	"reward":        parseAs[Reward],
	"watch":         parseAs[Watch],
	"cue":           parseAs[Cue],
	"showing":       parseAs[Showing],
}

type envelope struct {
	Type string `json:"type"`
}

// MarshalMessage writes a message with its type.
func MarshalMessage(m Message) ([]byte, error) {
	head, headErr := json.Marshal(envelope{m.messageType()})
	body, bodyErr := json.Marshal(m)
	if err := errors.Join(headErr, bodyErr); err != nil {
		return nil, err
	}
	if string(body) == "{}" {
		return head, nil
	}
	head[len(head)-1] = ','
	return append(head, body[1:]...), nil
}

// ParseMessage reads a text frame into one of this package's messages, by value.
func ParseMessage(text []byte) (Message, error) {
	var head envelope
	if err := json.Unmarshal(text, &head); err != nil || head.Type == "" {
		return nil, errors.New(`a control message must be a JSON object with a string "type"`)
	}
	if parse, known := parsers[head.Type]; known {
		return parse(text)
	}
	return Unknown(head), nil
}

func parseAs[M Message](text []byte) (Message, error) {
	var m M
	if err := json.Unmarshal(text, &m); err != nil {
		return nil, fmt.Errorf("malformed %s message: %w", m.messageType(), err)
	}
	return m, nil
}
