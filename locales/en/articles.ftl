## The privacy page. Each line of a message is a paragraph

privacy-title = Privacy
privacy-short-heading = In short
privacy-short = There are no accounts, no e-mail addresses, no cookies, no adverts and no tracking. The pages talk to this server only. A first name or a nickname is enough to take part.
privacy-kept-heading = What is kept, and for how long
privacy-players = If you only play: the name that you typed, your results and your settings, for { $hours } hours after you leave. A round that was cut off is kept for { $minutes } minutes, so that it can go on.
privacy-pupils = If you use the editor: also your code, its earlier versions, what you have passed and your three secret pictures, until you have not been there for { $days } days.
privacy-season = If the host keeps the group: your name, your pictures, your totals and your rows in the last { $matches } matches, until you have not been there for { $days } days.
privacy-rooms = A room goes by itself when nobody has opened it for { $days } days. What has run out is erased within the hour, or when the server next starts.
privacy-not-kept = This server can also lose all of it sooner, when it restarts.
privacy-where-heading = Where
privacy-where =
    On this server's disk or in its database. Your network address is held only in memory, to limit guessing. The game's log has no names, code or addresses, but whoever runs the server may have logs and backups of their own.
    Your browser keeps a random number by which it gets your seat back, the codes of your own rooms, and any code that the server had not yet confirmed when its tab was closed. No page shows that code to anyone else, and it goes when you are back.
privacy-who-heading = Who sees it
privacy-who =
    Those in the room see your name and results, and so does anyone with the room's code while it is open.
    The host sees your code, your errors and your pictures. Others see your code only if the host puts it on the projector, which is the spectators' page. Whoever runs the server can read all that is stored.
privacy-delete-heading = How to delete it
privacy-delete =
    The host can delete one person at once with all that is theirs: Host tools, their name, Delete. The whole room goes by Host tools, Room, Delete the room.
    If you code alone, choose File and Delete my work. The browser's part goes when you clear this site's data.
privacy-contact-heading = Whom to ask
privacy-contact = This server is run by: { $contact }
privacy-no-contact = Whoever runs this server has given no contact. Ask the person who gave you its address.

## The teacher's guide, which is to fit on one printed page

guide-title = Guide for teachers and hosts
guide-begin-heading = The first minute
guide-begin =
    Press Host on the front page, and put that screen on the projector. Choose the activity at its top.
    Everyone goes to the address on it, and types the code and a name. When all are in, press Start.
guide-trouble-heading = During the lesson
guide-trouble =
    Host tools has Paused for when you need their attention, and Locked for when everyone is in. Select a name there to rename or remove that person.
    Someone whose tab reloads or whose network drops gets back in by themselves. Someone who has forgotten their pictures asks on their screen, and you press Let in.
guide-next-week-heading = Next week
guide-next-week =
    Press Save your private link, and keep the link: it makes you host on any device. On your own computer, choose Remember me, and the front page lists your room.
    Those who write code are kept, and come back by their name and three pictures. Other names are forgotten after { $hours } hours, unless you press Keep this group on the podium. That starts a season, with a table by person.
guide-not-kept = This server loses its rooms when it restarts. Download the results today, have pupils save their code to a file, and host a new room next time.
guide-shared-heading = Shared computers
guide-shared =
    Have pupils close the tab when they leave. A new tab asks for their pictures before it shows their code, and after { $minutes } minutes a reopened one does too.
    Open your private link in a guest window, or press Sign out on this computer afterwards and clear the history.
