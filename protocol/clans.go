package protocol

// Bounds on clans.
const (
	// MaxClanMembers bounds a clan's members, including its leader.
	MaxClanMembers = 200
	// MinClanTagLength is the length of the shortest tag, in characters.
	MinClanTagLength = 2
	// MaxClanTagLength is the length of the longest tag, in characters.
	MaxClanTagLength = 5
	// MaxClansFound bounds the result of [SearchClans].
	MaxClansFound = 20
)

// What a member may do in a clan.
//
//protocol:enum ClanRole
const (
	// RoleMember may chat and leave.
	RoleMember = "member"
	// RoleOfficer may also invite, accept and remove members, and set the message of the day.
	RoleOfficer = "officer"
	// RoleLeader may also promote, remove officers, and open, close or disband the clan. A clan has one.
	RoleLeader = "leader"
)

// A ClanSummary is a clan as it appears in a list.
type ClanSummary struct {
	// ID is the clan's id, which never changes.
	ID string `json:"id"`
	// Name is chosen by a player, as is Tag, so never show either as markup.
	Name string `json:"name"`
	Tag  string `json:"tag"`
	// Open is set if anybody may join without asking.
	Open bool `json:"open"`
	// Size is the number of members.
	Size int `json:"size"`
}

// A Clan is all that a player may see of a clan.
type Clan struct {
	ClanSummary
	// Members lists the leader, then the officers, then the others, each in the order in which they joined.
	Members []ClanMember `json:"members" null:"never"`
	// Message is the message of the day, which only members see. Never show it as markup.
	Message string `json:"message,omitempty"`
	// Applicants lists those who wait for the clan's answer. Only officers and the leader see it.
	Applicants []Player `json:"applicants,omitempty"`
	// Invited lists those whose answer the clan waits for. Only officers and the leader see it.
	Invited []Player `json:"invited,omitempty"`
}

// A ClanMember is a player in a clan.
type ClanMember struct {
	Player
	Role string `json:"role" enum:"ClanRole"`
	// Since is when the player joined, in seconds since 1970.
	Since int64 `json:"since"`
}

// ClanStatus is a player's own clan or, if they have none, their ways into one.
type ClanStatus struct {
	Clan *Clan `json:"clan,omitempty"`
	// Invitations lists the clans that wait for the player's answer.
	Invitations []ClanSummary `json:"invitations" null:"never"`
	// Applications lists the clans whose answer the player waits for.
	Applications []ClanSummary `json:"applications" null:"never"`
}

// ClanChanged says that another player or an operator has changed the player's [ClanStatus]. A client
// that shows the status should ask for it again.
//
//protocol:to player
type ClanChanged struct {
	// Clan is the id of the clan that has changed.
	Clan string `json:"clan"`
}

// GetClanStatus asks for the player's own clan, invitations and applications.
type GetClanStatus struct{}

// GetClan asks for any clan.
//
// Errors: [ErrorNotFound].
type GetClan struct {
	// Clan is the clan's id.
	Clan string `json:"clan"`
}

// SearchClans finds clans by the start of their tag, their name, or one of the name's first four words.
// Case does not matter.
type SearchClans struct {
	// Query may be empty, to list some clans.
	Query string `json:"query,omitempty"`
}

// ClansFound is the result of [SearchClans].
type ClansFound struct {
	// Clans lists up to [MaxClansFound] clans. An exact match comes first.
	Clans []ClanSummary `json:"clans" null:"never"`
}

// CreateClan founds a clan, with the player as its leader.
//
// Errors: [ErrorBadName], [ErrorNameTaken], [ErrorTagTaken], [ErrorInClan].
type CreateClan struct {
	// Name follows the rules for players' names, and no other clan may have it.
	Name string `json:"name"`
	// Tag does too, but has [MinClanTagLength] to [MaxClanTagLength] characters, and no spaces or brackets.
	Tag string `json:"tag"`
	// Open lets anybody join without asking.
	Open bool `json:"open,omitempty"`
}

// JoinClan joins a clan that is open or has invited the player, and applies to any other.
// Applications and invitations expire after 7 days.
//
// Errors: [ErrorNotFound], [ErrorFull], [ErrorInClan].
type JoinClan struct {
	// Clan is the clan's id.
	Clan string `json:"clan"`
}

// DeclineClan declines a clan's invitation, or withdraws an application to it.
type DeclineClan struct {
	// Clan is the clan's id.
	Clan string `json:"clan"`
}

// LeaveClan leaves the player's clan. A leader is succeeded by the officer, or else the member, who
// joined first. A clan ends when its last member leaves.
type LeaveClan struct{}

// InviteToClan accepts a player's application, or invites a player who has not applied.
//
// Errors: [ErrorNotFound], [ErrorForbidden], [ErrorFull], [ErrorInClan].
//
//protocol:oneof
type InviteToClan struct {
	// Player is the other player's id.
	Player string `json:"player,omitempty"`
	// Name is the other player's registered name.
	Name string `json:"name,omitempty"`
}

// RemoveFromClan removes a member of a lower role, refuses an application, or withdraws an invitation.
//
// Errors: [ErrorNotFound], [ErrorForbidden].
type RemoveFromClan struct {
	// Player is the other player's id.
	Player string `json:"player"`
}

// PromoteInClan gives another member a role, higher or lower. A leader who passes on the lead becomes
// an officer.
//
// Errors: [ErrorNotFound], [ErrorForbidden].
type PromoteInClan struct {
	// Player is the other player's id.
	Player string `json:"player"`
	Role   string `json:"role" enum:"ClanRole"`
}

// EditClan changes those of the clan's settings that it names.
//
// Errors: [ErrorNotFound], [ErrorForbidden].
type EditClan struct {
	// Message is the message of the day. It has up to [MaxChatLength] characters, and is checked as chat is.
	Message *string `json:"message,omitempty"`
	// Open lets anybody join without asking.
	Open *bool `json:"open,omitempty"`
}

// DisbandClan ends the player's clan, and removes its chat, documents and scores.
//
// Errors: [ErrorForbidden].
type DisbandClan struct{}

// Op implements [Op].
func (GetClanStatus) Op() (string, ClanStatus) { return "clan_status", ClanStatus{} }

// Op implements [Op].
func (GetClan) Op() (string, Clan) { return "clan", Clan{} }

// Op implements [Op].
func (SearchClans) Op() (string, ClansFound) { return "clan_search", ClansFound{} }

// Op implements [Op].
func (CreateClan) Op() (string, ClanStatus) { return "clan_create", ClanStatus{} }

// Op implements [Op].
func (JoinClan) Op() (string, ClanStatus) { return "clan_join", ClanStatus{} }

// Op implements [Op].
func (DeclineClan) Op() (string, ClanStatus) { return "clan_decline", ClanStatus{} }

// Op implements [Op].
func (LeaveClan) Op() (string, ClanStatus) { return "clan_leave", ClanStatus{} }

// Op implements [Op].
func (InviteToClan) Op() (string, ClanStatus) { return "clan_invite", ClanStatus{} }

// Op implements [Op].
func (RemoveFromClan) Op() (string, ClanStatus) { return "clan_remove", ClanStatus{} }

// Op implements [Op].
func (PromoteInClan) Op() (string, ClanStatus) { return "clan_promote", ClanStatus{} }

// Op implements [Op].
func (EditClan) Op() (string, ClanStatus) { return "clan_edit", ClanStatus{} }

// Op implements [Op].
func (DisbandClan) Op() (string, ClanStatus) { return "clan_disband", ClanStatus{} }
