using System;
using System.Linq;
using System.Reflection;

// Runs every public static method of every class whose name ends in "Tests".
static class Runner
{
    static int Main()
    {
        var tests = typeof(Runner).Assembly.GetTypes()
            .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal))
            .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
            .ToList();
        int failures = 0;
        foreach (var test in tests)
        {
            try
            {
                test.Invoke(null, null);
                Expect.Items("", StandIns.Engine.Log);
            }
            catch (Exception thrown)
            {
                failures++;
                Console.WriteLine($"FAILED {test.DeclaringType}.{test.Name}");
                Console.WriteLine(thrown.InnerException ?? thrown);
            }
            StandIns.Engine.Unload();
            StandIns.Engine.Log.Clear();
        }
        Console.WriteLine($"C#: {tests.Count - failures} passed, {failures} failed");
        return failures == 0 && tests.Count > 0 ? 0 : 1;
    }
}
