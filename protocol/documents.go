package protocol

import "encoding/json"

// Limits on documents.
const (
	// MaxDocumentBytes bounds a document's value, as JSON without spaces.
	MaxDocumentBytes = 16384
	// MaxDocumentDepth bounds how deeply a value's objects and arrays nest.
	MaxDocumentDepth = 32
	// MaxDocumentNameLength bounds a document's name, which has ASCII letters, digits and the marks _ - . and :.
	MaxDocumentNameLength = 64
	// MaxDocuments bounds the documents of one player or clan. Those that the player may write and those
	// that only the server may are counted apart, so a player cannot use up the server's room.
	MaxDocuments = 64
	// MaxDocumentsBytes bounds the sum of their sizes, and is counted in the same way.
	MaxDocumentsBytes = 65536
	// MaxSharedDocuments bounds the documents that belong to no player or clan.
	MaxSharedDocuments = 4096
)

// Who may read a document. The server always may.
//
//protocol:enum Access
const (
	// AccessOwner means the player whose document it is, or the members of its clan.
	AccessOwner = "owner"
	// AccessPublic means every player.
	AccessPublic = "public"
	// AccessServer means no player.
	AccessServer = "server"
)

// DocumentInfo describes a stored document.
type DocumentInfo struct {
	Name string `json:"name"`
	// Version grows with every save. No version of a name is used twice, even after a removal.
	Version int64  `json:"version"`
	Access  string `json:"access" enum:"Access"`
	// Writable is set if the player may save and remove the document, so its value is not to be trusted.
	Writable bool `json:"writable"`
	// Size is that of the value, in bytes.
	Size int `json:"size"`
	// Updated is in seconds since 1970.
	Updated int64 `json:"updated"`
}

// A Document is a JSON value with a name.
type Document struct {
	DocumentInfo
	Value json.RawMessage `json:"value"`
}

// Save stores one of the player's own documents. It fails with [ErrorConflict], [ErrorTooLarge],
// [ErrorFull], or [ErrorForbidden] if the document is not writable.
type Save struct {
	Name string `json:"name"`
	// Value is any JSON.
	Value json.RawMessage `json:"value"`
	// Version, if set, is the version that the document must have now, or 0 if it must not exist.
	Version *int64 `json:"version,omitempty"`
	// Access is [AccessOwner] or [AccessPublic]. By default it stays as it is, and a new document is private.
	Access string `json:"access,omitempty" enum:"Access"`
}

// Load reads a document, by default one of the player's own. It fails with [ErrorNotFound] if there is
// none that the player may read.
type Load struct {
	Name string `json:"name"`
	// Player is the id of the player whose document it is.
	Player string `json:"player,omitempty"`
	// Clan selects a document of the player's clan.
	Clan bool `json:"clan,omitempty"`
	// Shared selects a document that belongs to no player or clan.
	Shared bool `json:"shared,omitempty"`
}

// ListDocuments lists those of a player's or a clan's documents that the player may read, by default their own.
type ListDocuments struct {
	// Player is the id of the player whose documents they are.
	Player string `json:"player,omitempty"`
	// Clan selects the documents of the player's clan.
	Clan bool `json:"clan,omitempty"`
}

// Documents is a list of documents, in order of name.
type Documents struct {
	Documents []DocumentInfo `json:"documents" null:"never"`
}

// RemoveDocument removes one of the player's own documents, if it exists. It fails with [ErrorConflict],
// or [ErrorForbidden] if the document is not writable.
type RemoveDocument struct {
	Name string `json:"name"`
	// Version, if set, is the version that the document must have now.
	Version *int64 `json:"version,omitempty"`
}

func (Save) Op() (string, DocumentInfo)       { return "save", DocumentInfo{} }
func (Load) Op() (string, Document)           { return "load", Document{} }
func (ListDocuments) Op() (string, Documents) { return "documents", Documents{} }
func (RemoveDocument) Op() (string, Done)     { return "remove_document", Done{} }
