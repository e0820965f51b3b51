package protocol

// Error says why a message was rejected. The socket stays open, unless it is the player or the
// viewer who is rejected. A request's error comes in its [Reply] instead.
//
//protocol:to player viewer
type Error struct {
	Code string `json:"code" enum:"ErrorCode"`
	// Message is for people to read, and may change between releases.
	Message string `json:"message"`
	// RetryAfter is the number of seconds until a rate limit, a ban or a mute ends, if that is known.
	RetryAfter int64 `json:"retry_after,omitempty"`
}

func (e Error) Error() string { return e.Message }

// The error codes. Only after [ErrorUnavailable] may a request have had an effect.
//
//protocol:enum ErrorCode
const (
	// Any message or request.

	// ErrorUnknownMessage means that there is no such message or request.
	ErrorUnknownMessage = "unknown_message"
	// ErrorBadRequest means that the arguments are malformed or out of range.
	ErrorBadRequest = "bad_request"
	// ErrorRateLimited means that 16 requests are already waiting, or that the player has made too
	// many of one sort.
	ErrorRateLimited = "rate_limited"
	// ErrorUnavailable means that storage, the lobby or a sign-in provider did not answer in time,
	// that there is no room, or that the player is starting too many battles. The request may have
	// been carried out, and is safe to repeat.
	ErrorUnavailable = "unavailable"
	// ErrorNotFound means that there is no such player, battle, invitation, code or document.
	ErrorNotFound = "not_found"
	// ErrorConflict means that a document is not at the version that the request expects.
	ErrorConflict = "conflict"
	// ErrorTooLarge means that a document, or the data of a notice, has too many bytes.
	ErrorTooLarge = "too_large"

	// Signing in.

	// ErrorUnknownMethod means that the gateway does not offer that way to sign in.
	ErrorUnknownMethod = "unknown_method"
	// ErrorBadLogin means that the name or password is wrong, or that a platform's token was refused.
	ErrorBadLogin = "bad_login"
	// ErrorBadToken means that the tokens or the ticket are expired, revoked or from another cluster,
	// or that the account was deleted. Ask for a login, but keep a guest's tokens.
	ErrorBadToken = "bad_token"
	// ErrorBadName means that the name is empty, too long, or has characters or words that are not allowed.
	ErrorBadName = "bad_name"
	// ErrorNameTaken means that another account has registered the name.
	ErrorNameTaken = "name_taken"
	// ErrorBadPassword means that a new password does not have [MinPasswordLength] to
	// [MaxPasswordLength] characters.
	ErrorBadPassword = "bad_password"
	// ErrorLinked means that the login belongs to another account, or that this account already has
	// one of that method.
	ErrorLinked = "already_linked"
	// ErrorLastLogin means that the account would be left with no way to sign in.
	ErrorLastLogin = "last_login"
	// ErrorBanned means that the player is banned. The message is the operator's reason.
	ErrorBanned = "banned"

	// Choosing a battle, and the lobby.

	// ErrorUnknownGame means that the server does not list the game.
	ErrorUnknownGame = "unknown_game"
	// ErrorUnknownMode means that the game does not list the mode, or that the mode has no queue.
	ErrorUnknownMode = "unknown_mode"
	// ErrorBadParameter means that the mode has no such parameter, or does not allow that value.
	ErrorBadParameter = "bad_parameter"
	// ErrorUnknownVehicle means that the mode does not offer the vehicle.
	ErrorUnknownVehicle = "unknown_vehicle"
	// ErrorInBattle means that the player already has a seat.
	ErrorInBattle = "in_battle"
	// ErrorBusy means that the player is not free, such as while queued or inviting.
	ErrorBusy = "busy"
	// ErrorOtherBusy means that the other player is not free.
	ErrorOtherBusy = "other_busy"
	// ErrorOffline means that the other player is not connected.
	ErrorOffline = "offline"
	// ErrorFull means that there is no room for another player, friend or viewer.
	ErrorFull = "full"
	// ErrorForbidden means that the player or viewer is not allowed to do that.
	ErrorForbidden = "forbidden"
	// ErrorNotLeader means that only the party's leader may do that.
	ErrorNotLeader = "not_leader"
	// ErrorPartyTooBig means that the party has more members than a team of the mode has seats.
	ErrorPartyTooBig = "party_too_big"
	// ErrorNotAgreed means that the mode puts items at stake, and that a member has not agreed to that yet. The party
	// now has a [Proposal].
	ErrorNotAgreed = "not_agreed"

	// Moderation.

	// ErrorMuted means that the player is muted, and cannot write anything that others would see.
	ErrorMuted = "muted"
	// ErrorBannedWord means that a line has a word of the server's word list.
	ErrorBannedWord = "banned_word"

	// Clans.

	// ErrorInClan means that the player is already in another clan.
	ErrorInClan = "in_clan"
	// ErrorTagTaken means that another clan has the tag.
	ErrorTagTaken = "tag_taken"

	// The economy.

	// ErrorBadAmount means that an amount is out of range, or would take the balance over [MaxAmount].
	ErrorBadAmount = "bad_amount"
	// ErrorTooLittleMoney means that the player has less of a currency than would be taken.
	ErrorTooLittleMoney = "too_little_money"
	// ErrorTooFewItems means that the player has fewer of an item than would be taken.
	ErrorTooFewItems = "too_few_items"
	// ErrorInventoryFull means that the player would hold more of an item than its stack allows.
	ErrorInventoryFull = "inventory_full"
	// ErrorUnknownCurrency means that the game has no such currency.
	ErrorUnknownCurrency = "unknown_currency"
	// ErrorNotConsumable means that the item cannot be used up outside battle.
	ErrorNotConsumable = "not_consumable"
	// ErrorUnknownItem means that the game has no such item, bundle or loot table.
	ErrorUnknownItem = "unknown_item"
	// ErrorNotForSale means that the shop does not sell the item, or does not buy it back.
	ErrorNotForSale = "not_for_sale"
	// ErrorAlreadyOwned means that the player already owns the item.
	ErrorAlreadyOwned = "already_owned"
	// ErrorNotOwned means that the player does not own the item.
	ErrorNotOwned = "not_owned"
	// ErrorTopLevel means that the item is at its highest level.
	ErrorTopLevel = "top_level"
	// ErrorBadLoadout means that the loadout breaks the game's [LoadoutRules].
	ErrorBadLoadout = "bad_loadout"
	// ErrorKeyReused means that the key was already used for a different request.
	ErrorKeyReused = "key_reused"
	// ErrorNoBank means that the game has no daily grant.
	ErrorNoBank = "no_bank"
	// ErrorAlreadyClaimed means that the player has taken today's grant.
	ErrorAlreadyClaimed = "already_claimed"
	// ErrorUnknownQuest means that the game has no such quest.
	ErrorUnknownQuest = "unknown_quest"
	// ErrorQuestLocked means that the player has not completed the quests that this one needs.
	ErrorQuestLocked = "quest_locked"
)
