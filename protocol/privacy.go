package protocol

// MaxBlocked bounds the players whom one player blocks.
const MaxBlocked = 500

// Block shuts another player out, and they are not told. It ends a friendship and any invitation between the two.
// From then on the other's chat, friend requests and invitations do not arrive, and they can neither watch the
// player's team live nor see the player online.
//
// Errors: [ErrorNotFound], [ErrorFull].
//
//protocol:oneof
type Block struct {
	// Player is the other player's id.
	Player string `json:"player,omitempty"`
	// Name is the other player's registered name.
	Name string `json:"name,omitempty"`
}

// Unblock undoes [Block]. It does not restore a friendship.
type Unblock struct {
	// Player is the other player's id.
	Player string `json:"player"`
}

// ListBlocked asks whom the player blocks.
type ListBlocked struct{}

// Blocked is the result of [Block], [Unblock] and [ListBlocked].
type Blocked struct {
	// Players has up to [MaxBlocked] players, in the order in which they were blocked.
	Players []Player `json:"players" null:"never"`
}

// Privacy holds a player's privacy settings. A result has all of them.
type Privacy struct {
	// Invite says who may invite the player to a duel, a party or a clan. The default is everybody.
	Invite string `json:"invite,omitempty" enum:"Audience"`
	// Whisper says who may whisper to the player. The default is friends and clanmates.
	Whisper string `json:"whisper,omitempty" enum:"Audience"`
	// Watch says who may watch the player's team live, among those who have a friend in it. The default is everybody.
	Watch string `json:"watch,omitempty" enum:"Audience"`
	// Presence says who may see that the player is online. The default is everybody.
	Presence string `json:"presence,omitempty" enum:"Audience"`
}

// Whom a privacy setting admits.
//
//protocol:enum Audience
const (
	// AudienceEverybody admits any player who is not blocked.
	AudienceEverybody = "everybody"
	// AudienceFriends admits friends and clanmates.
	AudienceFriends = "friends_and_clan"
	// AudienceNobody admits no other player.
	AudienceNobody = "nobody"
)

// GetPrivacy asks for the player's privacy settings.
type GetPrivacy struct{}

// SetPrivacy changes the settings that it names, and leaves the others as they are.
type SetPrivacy struct {
	Privacy
}

// Op implements [Op].
func (Block) Op() (string, Blocked) { return "block", Blocked{} }

// Op implements [Op].
func (Unblock) Op() (string, Blocked) { return "unblock", Blocked{} }

// Op implements [Op].
func (ListBlocked) Op() (string, Blocked) { return "blocked", Blocked{} }

// Op implements [Op].
func (GetPrivacy) Op() (string, Privacy) { return "privacy", Privacy{} }

// Op implements [Op].
func (SetPrivacy) Op() (string, Privacy) { return "set_privacy", Privacy{} }
