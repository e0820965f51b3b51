package operator

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/operator/control"
	"github.com/fogline/fogline/protocol"
)

// MaxReasonBytes bounds the reason for a kick or a ban, which must fit in a websocket's close frame.
const MaxReasonBytes = 123

func checkReason(reason string) error {
	if len(reason) > MaxReasonBytes {
		return reject(protocol.ErrorBadRequest, "a reason takes up to %d bytes", MaxReasonBytes)
	}
	return nil
}

// A KickedPlayer is the player whom Kick disconnected.
type KickedPlayer struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Kick disconnects a player and frees their seat. Unlike a ban, it does not keep them from coming back.
func (s *Service) Kick(ctx context.Context, playerID, reason string) (KickedPlayer, error) {
	if err := s.caller.Require(scopeOperate); err != nil {
		return KickedPlayer{}, err
	}
	if err := checkReason(reason); err != nil {
		return KickedPlayer{}, err
	}
	order := clusterOrder("kick", arg("player", playerID), arg("reason", reason))
	return audited(ctx, s, order, func() (KickedPlayer, error) {
		player, err := s.findPlayer(ctx, playerID)
		if err != nil {
			return KickedPlayer{}, err
		}
		ctx, cancel := context.WithTimeout(ctx, replyTimeout)
		defer cancel()
		if err := control.Kick(ctx, s.config.Bus, player.ID, reason); err != nil {
			return KickedPlayer{}, playerGoneError(player.ID, err)
		}
		return KickedPlayer{player.ID, player.Name}, nil
	})
}

func playerGoneError(playerID string, cause error) error {
	return fmt.Errorf("the player %s is no longer there: %w", playerID, cause)
}

// An Announcement is text to show to players.
type Announcement struct {
	Text string
	// Player is the one player to tell, or nil for all who are connected. It is a pointer so that an
	// id that is empty by mistake is rejected, and does not tell everybody.
	Player *string
}

const maxAnnouncementRunes = 500

// Validate checks the length of the text.
func (a Announcement) Validate() error {
	if strings.TrimSpace(a.Text) == "" || utf8.RuneCountInString(a.Text) > maxAnnouncementRunes {
		return fmt.Errorf("an announcement takes 1 to %d characters", maxAnnouncementRunes)
	}
	return nil
}

// An Audience counts the players who were sent an announcement.
type Audience struct {
	Players int `json:"players"`
}

// Announce shows text to one player or to all. If only some nodes answer, it returns both the
// audience on those nodes and an error.
func (s *Service) Announce(ctx context.Context, announcement Announcement) (*Audience, error) {
	if err := s.caller.Require(scopeOperate); err != nil {
		return nil, err
	}
	if err := announcement.Validate(); err != nil {
		return nil, err
	}
	order := clusterOrder("announce", arg("text", announcement.Text), arg("player", announcement.Player))
	return audited(ctx, s, order, func() (*Audience, error) {
		if announcement.Player == nil {
			return s.announceToAll(ctx, announcement.Text)
		}
		return s.announceToPlayer(ctx, *announcement.Player, announcement.Text)
	})
}

func (s *Service) announceToPlayer(ctx context.Context, playerID, text string) (*Audience, error) {
	player, err := s.findPlayer(ctx, playerID)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, replyTimeout)
	defer cancel()
	if err := control.AnnounceToPlayer(ctx, s.config.Bus, player.ID, text); err != nil {
		return nil, playerGoneError(player.ID, err)
	}
	return &Audience{Players: 1}, nil
}

func (s *Service) announceToAll(ctx context.Context, text string) (*Audience, error) {
	cluster, err := s.surveyAndWarn(ctx, wire.NodeQuery{})
	if err != nil {
		return nil, err
	}
	var audience Audience
	var failures []error
	for _, node := range cluster.Nodes() {
		if node.State == wire.NodeDown {
			continue
		}
		ctx, cancel := context.WithTimeout(ctx, replyTimeout)
		told, err := control.AnnounceToNode(ctx, s.config.Bus, node.ID, text)
		cancel()
		if err != nil {
			failures = append(failures, fmt.Errorf("the players on %s may not have been told: %w", node.Name, err))
		}
		audience.Players += told
	}
	return &audience, errors.Join(failures...)
}
