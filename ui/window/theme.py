"""The light and the dark look. Widgets take every colour from here, by `colours()` or a style role."""

from dataclasses import asdict, dataclass
from pathlib import Path
from string import Template

from PySide6.QtGui import QColor, QFontDatabase, QFontInfo, QFontMetrics, QPalette
from PySide6.QtWidgets import QApplication


@dataclass(frozen=True, slots=True)
class Colours:
    ground: str
    surface: str
    raised: str
    line: str
    text: str
    muted: str
    accent: str  # A fill...
    on_accent: str
    accent_text: str  # ...and the same hue where it must be read.
    accent_wash: str
    good: str
    foul: str
    foul_wash: str
    felt: str


THEMES = {
    "dark": Colours(
        ground="#11171c",
        surface="#1b242c",
        raised="#28343f",
        line="#3b4a57",
        text="#f4f0e6",
        muted="#a5b1bc",
        accent="#ffc843",
        on_accent="#231a02",
        accent_text="#ffd166",
        accent_wash="#37331f",
        good="#74dba6",
        foul="#ff8d82",
        foul_wash="#452427",
        felt="#1d4a3d",
    ),
    "light": Colours(
        ground="#f3eee2",
        surface="#fffdf8",
        raised="#ebe3d1",
        line="#cfc4ab",
        text="#24201a",
        muted="#655d4e",
        accent="#ffc02e",
        on_accent="#231a02",
        accent_text="#855400",
        accent_wash="#fff1c7",
        good="#16714a",
        foul="#ac261d",
        foul_wash="#fde0db",
        felt="#3f8a6e",
    ),
}

# Where the system's own font has no Persian. Linux would fall back on DejaVu, whose zero is a square.
PERSIAN_FONTS = ("Vazirmatn", "Noto Sans Arabic UI", "Noto Sans Arabic")
BUTTON_AIR = 8  # Pixels above and below a button's words.
ICONS = Path(__file__).parent / "icons"
STYLE = Template("""
QWidget { color: $text; font-size: 15px; }
QMainWindow, QDialog { background: $ground; }
QScrollArea, QScrollArea > QWidget > QWidget { background: transparent; border: none; }
QToolTip { background: $raised; color: $text; border: 1px solid $line; padding: 4px; }

QLabel[role="hero"] { font-size: 46px; font-weight: 800; }
QLabel[role="title"] { font-size: 26px; font-weight: 700; }
QLabel[role="call"] { font-size: 23px; font-weight: 600; }
QLabel[role="heading"] { font-size: 18px; font-weight: 700; }
QLabel[role="lead"] { font-size: 18px; color: $muted; }
QLabel[role="reading"] { font-size: 19px; }
QLabel[role="muted"] { color: $muted; }
QLabel[role="chip"] { background: $raised; border-radius: 9px; padding: 3px 12px; margin: 5px 6px;
    font-weight: 600; }
QLabel[role="good"] { color: $good; font-weight: 600; }

QFrame[role="panel"] { background: $surface; border: 2px solid $surface; border-radius: 14px; }
QFrame[role="sheet"] { background: $ground; border: 1px solid $line; border-radius: 20px; }
QFrame[role="asking"] { background: $accent_wash; border: 2px solid $accent; border-radius: 14px; }
QFrame[role="foul"] { background: $foul_wash; border: 2px solid $foul; border-radius: 14px; }
QLabel[role="foul"] { color: $foul; font-weight: 600; background: none; border: none; }

QPushButton { background: $raised; border: 2px solid $raised; border-radius: 10px;
    padding: ${air}px 14px; font-weight: 600; outline: none; }
QPushButton[large="true"] { font-size: 18px; padding: ${air}px 12px; }
QPushButton:hover { border-color: $line; }
QPushButton:pressed { background: $line; }
QPushButton:checked { background: $accent_wash; border-color: $accent_text; }
QPushButton[role="primary"] { background: $accent; border-color: $accent; color: $on_accent;
    padding: ${air}px 22px; }
QPushButton[role="quiet"] { background: transparent; border-color: transparent; color: $muted;
    padding: ${air}px 10px; }
QPushButton[role="quiet"]:hover, QPushButton[role="quiet"]:checked { background: $raised; color: $text; }
QPushButton[role="alert"] { background: $foul_wash; border-color: $foul; color: $foul; padding: 4px 12px; }
QPushButton[role="tile"] { background: $surface; border-color: $surface; border-radius: 14px; padding: 0; }
QPushButton[role="inset"] { border-radius: 12px; padding: 0; }
QPushButton[role="tile"]:hover { border-color: $line; }
QPushButton[role="tile"]:checked { background: $accent_wash; border-color: $accent_text; }
QPushButton:disabled, QPushButton[role="primary"]:disabled { background: $surface; border-color: $raised;
    color: $line; }
QPushButton[role="quiet"]:disabled { background: transparent; border-color: transparent; color: $line; }
QPushButton:focus, QPushButton[role]:focus, QPushButton[role="tile"]:focus { border-color: $text; }
QPushButton::menu-indicator { width: 0; }

QLineEdit { background: $ground; border: 2px solid $line; border-radius: 8px; padding: 5px 8px;
            selection-background-color: $accent; selection-color: $on_accent; }
QLineEdit[large="true"], QSpinBox[large="true"] { font-size: 20px; }
QSpinBox[large="true"] { min-height: 42px; min-width: 76px; }
QLineEdit:focus { border-color: $accent; }
QComboBox, QAbstractSpinBox { background: $raised; border: 2px solid $raised; border-radius: 10px;
    padding: 3px 8px; min-height: 28px; selection-background-color: $accent; selection-color: $on_accent; }
QComboBox:focus, QAbstractSpinBox:focus { border-color: $text; }
QComboBox::drop-down, QAbstractSpinBox::up-button, QAbstractSpinBox::down-button { border: none;
    width: 26px; }
QComboBox::down-arrow, QAbstractSpinBox::down-arrow { image: url("$icons/down.svg"); width: 13px; }
QAbstractSpinBox::up-arrow { image: url("$icons/up.svg"); width: 13px; }
QComboBox QAbstractItemView { background: $raised; border: 1px solid $line; outline: none; }
QComboBox QLineEdit, QAbstractSpinBox QLineEdit { border: none; padding: 0; background: transparent; }
QCheckBox, QRadioButton { spacing: 10px; padding: 4px 0; outline: none; }
QCheckBox:disabled { color: $muted; }
QCheckBox::indicator { width: 18px; height: 18px; border: 2px solid $muted; border-radius: 6px; }
QCheckBox::indicator:checked { background: $accent; border-color: $accent; image: url("$icons/tick.svg"); }
QCheckBox::indicator:disabled { border-color: $line; }
QCheckBox::indicator:focus { border-color: $text; }
QCheckBox:focus, QRadioButton:focus { color: $accent_text; }
QSlider::groove { background: $line; height: 6px; border-radius: 3px; }
QSlider::handle { background: $accent; border: 2px solid $accent; width: 16px; margin: -7px 0;
    border-radius: 10px; }
QSlider::handle:focus { border-color: $text; }
QSlider { min-height: 24px; }
QProgressBar { background: $raised; border: none; border-radius: 6px; text-align: center; }
QProgressBar::chunk { background: $accent; border-radius: 6px; }

QListWidget, QTableWidget { background: $surface; border: 2px solid $surface; border-radius: 14px;
    padding: 6px; outline: none; gridline-color: $raised; }
QListWidget[large="true"] { font-size: 17px; }
QListWidget:focus { border-color: $line; }
QListWidget::item { padding: 7px; border-radius: 8px; }
QListWidget::item:selected { background: $accent; color: $on_accent; }
QHeaderView, QHeaderView::section, QTableCornerButton::section { background: $surface; color: $muted;
    border: none; padding: 4px; }
QMenu { background: $surface; border: 1px solid $line; padding: 6px; }
QMenu::item { padding: 8px 22px; border-radius: 6px; }
QMenu::item:selected { background: $accent; color: $on_accent; }
QMenu::item:disabled { color: $line; }
QScrollBar:vertical { background: transparent; width: 10px; }
QScrollBar::handle:vertical { background: $line; border-radius: 5px; min-height: 32px; }
QScrollBar::add-line, QScrollBar::sub-line, QScrollBar::add-page, QScrollBar::sub-page { height: 0;
    background: none; }
""")


def colours() -> Colours:
    application = QApplication.instance()
    return THEMES.get(application.property("theme") if application else "", THEMES["dark"])


def apply_theme(application: QApplication, name: str) -> None:
    """Again after the language has changed, since Persian may need a font of its own."""
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
    air = BUTTON_AIR
    if application.isRightToLeft():
        font.setFamilies([QFontInfo(font).family(), *PERSIAN_FONTS])
        metrics = QFontMetrics(font)
        air = max(2, air - (metrics.size(0, "پ").height() - metrics.height()) // 2)  # Its lines are taller.
    if (application.property("theme"), application.font().families()) == (name, font.families()):
        return
    application.setProperty("theme", name)
    application.setFont(font)
    chosen = colours()
    application.setStyle("Fusion")
    application.setPalette(palette_of(chosen))
    application.setStyleSheet(STYLE.substitute(asdict(chosen), icons=ICONS.as_posix(), air=air))


def palette_of(chosen: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(chosen.raised), QColor(chosen.ground))
    for part, colour in {
        role.WindowText: chosen.text,
        role.Text: chosen.text,
        role.ButtonText: chosen.text,
        role.Base: chosen.raised,
        role.AlternateBase: chosen.surface,
        role.PlaceholderText: chosen.muted,
        role.Highlight: chosen.accent,
        role.HighlightedText: chosen.on_accent,
        role.Accent: chosen.accent,
        role.Link: chosen.accent_text,
    }.items():
        palette.setColor(part, QColor(colour))
    for part in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, part, QColor(chosen.line))
    return palette
