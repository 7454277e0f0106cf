// Experience for kills, by the rules of ScrewTape's Simple XP.
// Written by Levelwright from the preset "@PRESET@".
//
// To install:
//  1. Add this file to the module as a script named lw_xp. (Any name of up to
//     16 characters will do.) It is an include, so it has no main function
//     and is not compiled by itself.
//  2. Open the creatures' OnDeath script. It is usually nw_c2_default7, which
//     the game's x2_def_ondeath also runs: change only one of the two.
//     Creatures with another OnDeath script need the same change there.
//     Put this at the top:
//         #include "lw_xp"
//     and this at the start of main:
//         AwardXP(GetLastKiller());
//  3. Take out any call to another kill-XP script.
//  4. Set the XP scale in the toolset's Module Properties (Advanced tab) to 0.
//     Otherwise the game pays its own award on top of this one. That is not
//     N_MODULE_XP_SLIDER below, which must stay above 0.
//  5. Build the module. Build again after every change to this file.
//
// Levelwright can import this file again, with any values changed below.

// ---- Pace ------------------------------------------------------------------

// Even fights that take a character from level 1 to level 2 (1 to 10000).
const int N_ENCOUNTERS_PER_LEVEL = 21;

// Each step adds 0.33 fights for every level gained (-100 to 1000).
const int N_ENC_INCREASE_SLIDER = 10;

// Scales every award, in tenths: 20 doubles it, 0 pays nothing (0 to 1000).
// It is not the XP scale in the toolset's Module Properties.
const int N_MODULE_XP_SLIDER = 10;

// ---- Challenge rating (CR) -------------------------------------------------

// Higher pays less wherever the CR is not the character's level (0 to 79).
const int N_CR_HD_PENALTY_SLIDER = 15;

// No creature is worth more than this many even fights (1 to 1000).
const int N_MAX_AWARD_X_BASE = 5;

// A CR more than this above the level is worth a token 1 XP (0 to 10000).
const int N_MAX_CR_GREATER_THAN_HD = 200;

// A CR more than this below the level is worth a token 1 XP (0 to 10000).
const int N_MAX_HD_GREATER_THAN_CR = 40;

// Whether every CR under 1 is taken as 1/2.
const int B_SMALL_CR_COUNTS_AS_HALF = FALSE;

// ---- Party -----------------------------------------------------------------

// The percentage that each head adds to the divisor of an award (0 to 1000).
const int N_MEMBER_WEIGHT_SLIDER = 100;

// Whether henchmen are heads.
const int B_COUNT_HENCHMEN = TRUE;

// Whether summons, familiars, companions and dominated creatures are heads.
// This also makes the creatures that an enemy calls up worth XP.
const int B_COUNT_ASSOCIATES = FALSE;

// Whether dead players within range are paid, and are heads.
const int B_AWARD_DEAD_PLAYERS = FALSE;

// Whether the game takes its penalty for uneven classes off each award.
const int B_USE_MULTICLASS_PENALTY = FALSE;

// ---- Power-levelling -------------------------------------------------------

// A player more than this many levels below the party's highest is not paid.
// 0 means no limit (0 to 60).
const int N_MAX_PARTY_HD_DIFFERENCE = 0;

// Whether a party over that gap is not paid at all.
const int B_NO_AWARD_FOR_PARTY = FALSE;

// ---- There are no settings below this line ---------------------------------
//
// The game rounds after every operation on a float. Putting the arithmetic in
// another order would move some awards by 1 XP from what Levelwright shows.

// Pays the killer's party for the creature that runs this script.
// Call it once, from that creature's OnDeath script.
void AwardXP(object oKiller);

// The level follows from XP, so putting off a level-up gains nothing.
int LwLevel(object oPlayer)
{
    int nXP = GetXP(oPlayer);
    int nLevel = 1;
    while (nLevel < 40 && nXP >= 500 * (nLevel + 1) * nLevel)
    {
        nLevel++;
    }
    return nLevel;
}

// Whoever answers for oActor: the setter of a trap, the caster of a cloud, or
// the master of a henchman or summon, even at several removes.
object LwOwner(object oActor)
{
    object oMaker = OBJECT_INVALID;
    if (GetObjectType(oActor) == OBJECT_TYPE_AREA_OF_EFFECT)
    {
        oMaker = GetAreaOfEffectCreator(oActor);
    }
    else if (GetObjectType(oActor) != OBJECT_TYPE_CREATURE)
    {
        oMaker = GetTrapCreator(oActor);
    }

    object oOwner = oActor;
    if (GetIsObjectValid(oMaker)) oOwner = oMaker;

    // Bounded, in case two creatures are each other's master.
    int nStep;
    for (nStep = 0; nStep < 10 && GetIsObjectValid(GetMaster(oOwner)); nStep++)
    {
        oOwner = GetMaster(oOwner);
    }
    return oOwner;
}

// GetIsPC alone will not do: it is also TRUE for a DM, for a creature that a DM
// possesses, and for a familiar that its master possesses. A player who is in
// their familiar counts once, as their own character.
int LwIsPlayer(object oCreature)
{
    if (GetIsDM(oCreature) || GetIsDMPossessed(oCreature)) return FALSE;
    if (GetIsPossessedFamiliar(oCreature)) return FALSE;
    if (GetIsPC(oCreature)) return TRUE;
    return GetIsPossessedFamiliar(GetAssociate(ASSOCIATE_TYPE_FAMILIAR, oCreature));
}

// The first player from oMember on, in the game's list of oOwner's party.
object LwPlayerFrom(object oMember, object oOwner)
{
    while (GetIsObjectValid(oMember) && !LwIsPlayer(oMember))
    {
        oMember = GetNextFactionMember(oOwner, FALSE);
    }
    return oMember;
}

object LwFirstPlayer(object oOwner)
{
    return LwPlayerFrom(GetFirstFactionMember(oOwner, FALSE), oOwner);
}

object LwNextPlayer(object oOwner)
{
    return LwPlayerFrom(GetNextFactionMember(oOwner, FALSE), oOwner);
}

int LwInRange(object oPlayer)
{
    if (GetArea(oPlayer) != GetArea(OBJECT_SELF)) return FALSE;
    return GetDistanceToObject(oPlayer) <= 45.0;
}

int LwPresent(object oPlayer)
{
    if (!LwInRange(oPlayer)) return FALSE;
    return B_AWARD_DEAD_PLAYERS || GetCurrentHitPoints(oPlayer) >= 0;
}

object LwFollower(object oPlayer, int nType, int nNth)
{
    if (nType == ASSOCIATE_TYPE_HENCHMAN) return GetHenchman(oPlayer, nNth);
    return GetAssociate(nType, oPlayer, nNth);
}

int LwFollowers(object oPlayer, int nType)
{
    int nCount = 0;
    object oLast = OBJECT_INVALID;
    object oNext = LwFollower(oPlayer, nType, 1);
    // Stops at a repeat, in case the game names the same one for every number.
    while (GetIsObjectValid(oNext) && oNext != oLast)
    {
        nCount++;
        oLast = oNext;
        oNext = LwFollower(oPlayer, nType, nCount + 1);
    }
    return nCount;
}

// The player, and those of their followers who count.
int LwHeads(object oPlayer)
{
    int nHeads = 1;
    if (B_COUNT_HENCHMEN)
    {
        nHeads += LwFollowers(oPlayer, ASSOCIATE_TYPE_HENCHMAN);
    }
    if (B_COUNT_ASSOCIATES)
    {
        nHeads += LwFollowers(oPlayer, ASSOCIATE_TYPE_ANIMALCOMPANION);
        nHeads += LwFollowers(oPlayer, ASSOCIATE_TYPE_FAMILIAR);
        nHeads += LwFollowers(oPlayer, ASSOCIATE_TYPE_SUMMONED);
        nHeads += LwFollowers(oPlayer, ASSOCIATE_TYPE_DOMINATED);
    }
    return nHeads;
}

float LwDivisor(int nHeads)
{
    // One addition for each head: a product would round differently.
    float fDivisor = 0.0;
    int nHead;
    for (nHead = 0; nHead < nHeads; nHead++)
    {
        fDivisor = fDivisor + IntToFloat(N_MEMBER_WEIGHT_SLIDER) / 100.0;
    }
    if (fDivisor < 1.0) return 1.0;
    return fDivisor;
}

// Drops the fraction. A float too large for an int would turn negative, so
// nothing passes 2,000,000,000.
int LwWhole(float fValue)
{
    if (fValue >= IntToFloat(2000000000)) return 2000000000;
    return FloatToInt(fValue);
}

// What a creature is worth to one level, before it is shared.
int LwTableAward(int nLevel, float fCR)
{
    // 1. A creature too far from the level is worth the token award.
    int nWholeCR = LwWhole(fCR);
    if (nWholeCR - nLevel > N_MAX_CR_GREATER_THAN_HD) return 1;
    if (nLevel - nWholeCR > N_MAX_HD_GREATER_THAN_CR) return 1;

    // 2. The even fights that this level takes.
    float fExtra = IntToFloat(N_ENC_INCREASE_SLIDER * (nLevel - 1)) * 0.33;
    float fFights = IntToFloat(N_ENCOUNTERS_PER_LEVEL) + fExtra;
    if (fFights < 1.0) fFights = 1.0;

    // 3. The award for one of them.
    float fBase = IntToFloat(1000 * nLevel) / fFights;
    float fPenalty = IntToFloat(N_CR_HD_PENALTY_SLIDER) / 100.0;

    // 4. More for a tougher creature, less for a weaker one.
    float fLevel = IntToFloat(nLevel);
    float fAward = fBase;
    if (nWholeCR > nLevel) fAward = fBase * pow(1.5 - fPenalty, fCR - fLevel);
    if (nWholeCR < nLevel) fAward = fBase * pow(0.8 - fPenalty, fLevel - fCR);

    // 5. The cap.
    int nAward = LwWhole(fAward);
    int nCap = N_MAX_AWARD_X_BASE * LwWhole(fBase);
    if (nAward > nCap) return nCap;
    return nAward;
}

// One player's part of the award, which is at least 1.
int LwShare(int nLevel, float fCR, float fDivisor)
{
    float fScale = IntToFloat(N_MODULE_XP_SLIDER) / 10.0;
    float fScaled = IntToFloat(LwTableAward(nLevel, fCR)) * fScale;
    int nShare = LwWhole(fScaled / fDivisor + 0.5);
    if (nShare < 1) return 1;
    return nShare;
}

// Why this kill pays nobody, or "" if it pays.
string LwWhyWorthless(float fCR)
{
    if (fCR <= 0.0) return "that creature has no challenge rating.";
    if (N_MODULE_XP_SLIDER == 0) return "kills give none in this module.";

    int nType = GetAssociateType(OBJECT_SELF);
    if (nType == ASSOCIATE_TYPE_SUMMONED || nType == ASSOCIATE_TYPE_FAMILIAR
        || nType == ASSOCIATE_TYPE_ANIMALCOMPANION)
    {
        if (!B_COUNT_ASSOCIATES) return "that creature was summoned.";
        // Otherwise players could call up creatures just to kill them.
        if (LwIsPlayer(LwOwner(OBJECT_SELF))) return "a player summoned that creature.";
    }
    return "";
}

// Why this player is left out, or "" if they are paid.
string LwWhyUnpaid(object oPlayer, int nHighest, int nLowest)
{
    if (!LwInRange(oPlayer)) return "you were more than 45 metres from the kill.";
    if (!LwPresent(oPlayer)) return "you were dead or dying.";
    if (N_MAX_PARTY_HD_DIFFERENCE == 0) return "";

    string sGap = IntToString(N_MAX_PARTY_HD_DIFFERENCE);
    if (B_NO_AWARD_FOR_PARTY && nHighest - nLowest > N_MAX_PARTY_HD_DIFFERENCE)
    {
        return "your party's levels are more than " + sGap + " apart.";
    }
    if (nHighest - LwLevel(oPlayer) > N_MAX_PARTY_HD_DIFFERENCE)
    {
        return "your level is more than " + sGap + " below your party's highest.";
    }
    return "";
}

// Adds the award, but never past the largest total that the game can hold.
void LwPay(object oPlayer, int nAward)
{
    int nLeft = nAward;
    while (nLeft > 0)
    {
        int nRoom = 2147483647 - GetXP(oPlayer);
        if (nRoom <= 0)
        {
            SendMessageToPC(oPlayer, "You hold as much XP as the game allows.");
            return;
        }

        // A huge award goes in parts, so that the game can take fifths of it
        // without overflowing.
        int nPart = nLeft;
        if (nPart > 400000000) nPart = 400000000;
        nLeft -= nPart;
        if (nPart > nRoom) nPart = nRoom;

        // Only GiveXPToCreature applies the multiclass penalty.
        if (B_USE_MULTICLASS_PENALTY)
        {
            GiveXPToCreature(oPlayer, nPart);
        }
        else
        {
            SetXP(oPlayer, GetXP(oPlayer) + nPart);
        }
    }
}

void AwardXP(object oKiller)
{
    object oOwner = LwOwner(oKiller);
    // A kill by a DM, or by a creature that a DM possesses, pays nobody.
    if (GetIsDMPossessed(oKiller) || !LwIsPlayer(oOwner)) return;

    float fCR = GetChallengeRating(OBJECT_SELF);
    if (B_SMALL_CR_COUNTS_AS_HALF && fCR > 0.0 && fCR < 1.0) fCR = 0.5;

    // The game keeps one place in the party's list, so the two walks through
    // it must not nest. The first counts heads and finds the range of levels.
    int nHeads = 0;
    int nHighest = 1;
    int nLowest = 40;
    object oPlayer = LwFirstPlayer(oOwner);
    while (GetIsObjectValid(oPlayer))
    {
        int nLevel = LwLevel(oPlayer);
        if (nLevel > nHighest) nHighest = nLevel;
        if (nLevel < nLowest) nLowest = nLevel;
        if (LwPresent(oPlayer)) nHeads += LwHeads(oPlayer);
        oPlayer = LwNextPlayer(oOwner);
    }

    // The second pays each player by their own level, or tells them why not.
    float fDivisor = LwDivisor(nHeads);
    string sWorthless = LwWhyWorthless(fCR);
    oPlayer = LwFirstPlayer(oOwner);
    while (GetIsObjectValid(oPlayer))
    {
        string sWhy = sWorthless;
        if (sWhy == "") sWhy = LwWhyUnpaid(oPlayer, nHighest, nLowest);
        if (sWhy == "")
        {
            LwPay(oPlayer, LwShare(LwLevel(oPlayer), fCR, fDivisor));
        }
        else
        {
            SendMessageToPC(oPlayer, "No XP: " + sWhy);
        }
        oPlayer = LwNextPlayer(oOwner);
    }
}
